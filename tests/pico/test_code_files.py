"""The quicker way to find modules must find just what MicroPython would."""

import pytest

from seqboard import bundle, emulation
from seqboard_sim.emulator.repl import DeviceError, Repl


def test_ones_own_files_are_found_among_the_compiled_ones(uf2, compiled):
    own = bundle.compiled({"seqboard_fw/ui/__init__.py": b"a = 1", "seqboard_fw/ui/b.py": b"c = 2"})
    own |= {"seqboard_fw/ui/tunes.py": b"CLICK = 3", "seqboard_fw/mine/__init__.py": b"d = 4"}
    repl = Repl(emulation.new_board(uf2, compiled | own | {bundle.MAIN: b""}).pico)
    assert (
        repl.exec("from seqboard_fw.runtime import CODE_FILES; print(bool(CODE_FILES))") == "True\n"
    )
    repl.exec("from seqboard_fw import common, mine, ui; from seqboard_fw.ui import b, tunes")
    assert repl.exec("print(ui.a, b.c, tunes.CLICK, mine.d)") == "1 2 3 4\n"
    assert repl.exec("print(hasattr(common, '__file__'))") == "False\n"  # empty, and so not loaded
    with pytest.raises(DeviceError, match="no module named"):
        repl.exec("import seqboard_fw.ui.missing")
