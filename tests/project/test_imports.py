"""Imports run one way. Every one counts: inside a function, for types alone, through a package."""

import ast
import shutil
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

from support.docs import ROOT

TREES = ("firmware", "simulator", "host_tools", "hardware")
FIRMWARE = "seqboard_fw"
PURE = {"micropython", "array", "typing", "collections"}  # the last two for type checking
RULES = {"common", "sequence", "last_will"}
BELOW_RUNTIME = {*RULES, "session", "ui", "screens", "boards", "drivers", "storage", "links"}
FOR_THE_LOOP = {"machine", "time", "os", "sys", "gc", "errno", "binascii", "select"}
FOR_THE_LOOP |= {"network", "io", "vfs"}
ROUTERS = (".runtime.router", ".runtime.routes")
MAY_IMPORT = {
    "common": {"os"},
    "sequence": {"common"},
    "last_will": {"common"},
    "session": RULES | {"boards", "json"},
    "ui": {"common"},
    "phones": RULES | {"session", "ui", "storage", "os", "binascii"},
    "screens": RULES | {"session", "ui", "phones"},
    "boards": {"common", "sys"},
    "drivers": {"machine", "time", "errno"},
    "storage": RULES | {"session", "boards", "os", "errno", "binascii"},
    "links": {"common", "session", "os", "sys", "select", "socket", "time"},
    "runtime": BELOW_RUNTIME | {"phones"} | FOR_THE_LOOP,
    "released": BELOW_RUNTIME | {"runtime", "io", "os", "errno", "vfs"},
}


def name_of(path):
    """From the outermost package that holds it."""
    parts, folder = [] if path.stem == "__init__" else [path.stem], path.parent
    while (folder / "__init__.py").exists() or folder.name in ("on_board", "lib"):
        parts, folder = [folder.name, *parts], folder.parent
    return ".".join(parts)


def named_in(path):
    package = name_of(path).split(".")[: None if path.stem == "__init__" else -1]
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            start = package[: len(package) + 1 - node.level] if node.level else []
            for alias in node.names:
                yield ".".join(filter(None, [*start, node.module, alias.name]))


def imports_under(root, *trees):
    paths = [path for tree in trees for path in (root / tree).rglob("*.py")]
    assert len(set(map(name_of, paths))) == len(paths)
    return {name_of(path): set(named_in(path)) for path in paths}


def graph_of(modules):
    """Importing a module also runs the packages above it, unless the importer is inside them."""

    def reached(importer, name):
        parts = name.split(".")
        found = [".".join(parts[:end]) for end in range(1, len(parts) + 1)]
        found = [each for each in found if each in modules]
        return {each for each in found[:-1] if not f"{importer}.".startswith(f"{each}.")} | {
            *found[-1:]
        }

    return {
        importer: {each for name in names for each in reached(importer, name)}
        for importer, names in modules.items()
    }


def circle_in(root, *trees):
    try:
        TopologicalSorter(graph_of(imports_under(root, *trees))).prepare()
    except CycleError as error:
        return set(error.args[1])
    return None


def layer(name):
    return name.removeprefix(FIRMWARE + ".").partition(".")[0]


def test_there_is_no_circle():
    assert circle_in(ROOT, *TREES) is None


@pytest.mark.parametrize(
    ("file", "added"),
    [
        ("ui/screen.py", "if TYPE_CHECKING:\n    from seqboard_fw.ui.stack import Stack"),
        ("ui/keys.py", "def late():\n    from . import cursor"),
        ("sequence/computer/tactics.py", "from seqboard_fw.sequence.computer import choose"),
        ("sequence/view.py", "import seqboard_fw.sequence.computer.weights"),
    ],
    ids=["for types", "in a function", "from its own package", "through another package"],
)
def test_a_circle_would_be_found(tmp_path, file, added):
    path = shutil.copytree(ROOT / "firmware", tmp_path / "firmware") / FIRMWARE / file
    path.write_text(path.read_text(encoding="utf-8") + added, encoding="utf-8")
    assert name_of(path) in circle_in(tmp_path, "firmware")


def test_each_package_of_the_firmware_imports_only_what_is_below_it():
    modules = imports_under(ROOT / "firmware", FIRMWARE)
    assert modules.pop(FIRMWARE) == set()
    assert set(map(layer, modules)) == set(MAY_IMPORT)
    for module, names in modules.items():
        assert set(map(layer, names)) <= PURE | MAY_IMPORT[layer(module)] | {layer(module)}, module


def test_only_the_router_knows_the_screens_of_the_table_from_outside():
    for module, names in imports_under(ROOT / "firmware", FIRMWARE).items():
        if not module.startswith((f"{FIRMWARE}.screens.table", f"{FIRMWARE}.released")):
            knows_them = any(".screens.table." in name for name in names)
            assert knows_them == (module.removeprefix(FIRMWARE) in ROUTERS), module


@pytest.mark.parametrize(
    ("tree", "above"),
    [
        ("simulator", ["host_tools", "hardware"]),
        ("host_tools", ["hardware"]),
        ("hardware", ["host_tools"]),
    ],
)
def test_a_tree_imports_none_above_it_and_no_released_name(tree, above):
    forbidden = {name.partition(".")[0] for name in imports_under(ROOT, *above)}
    forbidden |= {path.stem for path in Path(ROOT, "firmware/lib").glob("*.py")}
    for module, names in imports_under(ROOT, tree).items():
        assert not {name.partition(".")[0] for name in names} & forbidden, module
