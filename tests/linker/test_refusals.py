"""What the linker cannot prove harmless, it refuses by file and line."""

import pytest

from seqboard import bundle
from seqboard.build.linker import Linked
from seqboard.build.programs import linked_program
from seqboard_base.errors import Failure

OTHER = """
from seqboard_fw.mine import back
count = 0
def bump():
    global count
    count += 1
def forth(): return back()
"""


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("def broken(:", "SyntaxError"),
        ("from seqboard_fw.plain import *", "import *"),
        ("from seqboard_fw.plain import lacking", "has no name 'lacking'"),
        ("import seqboard_fw.lacking", "there is no module"),
        ("import unknown_driver", "Put its source beside main.py"),
        ("x = getattr(back, 'a' + 'b')", "computed name"),
        ("x = globals()['back']", "globals()"),
        ("x = eval('back')", "eval()"),
        ("x = back.__name__", "__name__"),
        ("x = type(back)()", "Name the class"),
        ("x = [plain]", "cannot be used as a value"),
        ("plain.size = 2", "cannot be changed from outside"),
        ("plain = 2", "imported, and then given another value"),
        ("from seqboard_fw.other import count; x = count", "only its own module can use it"),
        ("x = 'plain:lacking'", "names no class or function"),
        ("x = 'plain:size'", "is in no part"),
    ],
)
def test_it_names_the_file_the_line_and_the_cause(firmware, line, cause):
    mine = f"from seqboard_fw import plain\ndef back(): pass\n{line}\n"
    sources = firmware("import seqboard_fw.mine", mine=mine, plain="size = 1", other=OTHER)
    with pytest.raises(Failure) as refusal:
        Linked(sources)
    assert 'File "seqboard_fw/mine.py", line 3: ' in str(refusal.value)
    assert cause in str(refusal.value)


@pytest.mark.parametrize(
    "line",
    [
        "global kept; kept += [1]",
        "kept.append(1)",
        "kept[0][0] = 1",
        "del kept[0]",
        "Page.seen = 1",
    ],
)
def test_only_the_core_may_change_a_global(firmware, line):
    text = f"kept = [[0]]\nclass Page:\n  def show(self):\n    {line}\n"
    Linked(firmware("from seqboard_fw.core import Page\nPage().show()", core=text))
    main = "from seqboard_fw.runtime.code_parts import load\nload('one:Page')().show()"
    with pytest.raises(Failure, match=r'one.py", line 4: (kept|Page) is changed here'):
        Linked(firmware(main, one=text))


def test_a_circle_of_imports(firmware):
    mine = "from seqboard_fw.other import forth\ndef back(): return forth()"
    with pytest.raises(
        Failure, match=r"(mine|other)\.py\", line \d+: imports go round in a circle"
    ):
        Linked(firmware("import seqboard_fw.mine", mine=mine, other=OTHER))


def test_a_module_outside_the_package_cannot_import_the_firmware(firmware):
    sources = firmware("", plain="size = 1") | {"mine.py": b"\nfrom seqboard_fw import plain"}
    with pytest.raises(Failure, match=r'"mine.py", line 2: only main.py'):
        Linked(sources)


def test_what_only_micropython_refuses_is_told_in_the_sources_terms(firmware):
    mine = "import micropython\n\n\n@micropython.viper\ndef f(x: int):\n    y = 1\n    y = None\n"
    with pytest.raises(Failure, match=r'"seqboard_fw/mine.py", line [5-7]: ViperTypeError'):
        bundle.compiled(firmware("from seqboard_fw.mine import f\nf(1)", mine=mine))


def test_a_script_runs_only_on_the_build_that_it_was_linked_to(firmware, run):
    def linked(number):
        main = "from seqboard_fw.core import Box\nprint(Box().content())"
        return Linked(firmware(main, core=f"class Box:\n  def content(self): return {number}"))

    program = linked_program(linked(1), b"from seqboard_fw.core import Box\nprint(Box().content())")
    assert run(linked(1).files | {"main.py": program.encode()}) == "1\n"
    with pytest.raises(AssertionError, match="another build"):
        run(linked(2).files | {"main.py": program.encode()})
