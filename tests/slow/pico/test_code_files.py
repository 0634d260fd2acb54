"""The quicker way to find modules must find just what MicroPython would."""

import pytest

from seqboard import bundle
from seqboard.simulation import emulation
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


STACK_BOTTOM = 0x40000  # in the RAM. The heap ends just below
MARGIN = b"\xa5" * 400


def test_reading_the_pads_amid_an_import_leaves_the_end_of_the_stack_alone(uf2, compiled):
    board = emulation.new_board(uf2, compiled, "pcb")
    board.boot()
    margin = board.pico._chip.sram[STACK_BOTTOM : STACK_BOTTOM + len(MARGIN)]
    margin[:] = MARGIN
    for request in ("config level=3", "info", "games", "new first=2 computer=2", "buses", "go"):
        board.hold("e5")  # so that the rows' chips are read too
        assert board.send(request)["ok"]
        board.release("e5")
        assert margin == MARGIN, request
    for key in ("MENU", "DOWN", "OK", "BACK", "BACK", "HINT", "c3", "d4", "e5"):
        board.touch(key)
        assert margin == MARGIN, key
    assert board.pico.resets == 0
