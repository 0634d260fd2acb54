"""The firmware fits a Pico W's file system, and runs from the packs that make it fit."""

import pytest
from littlefs import LittleFS, UserContext

from seqboard import bundle, cli
from seqboard.build import code_packs
from seqboard.device.raw_repl import Connection
from seqboard.simulation import emulation
from seqboard_sim.board import PICO_W_FLASH_SIZE
from seqboard_sim.emulator import filesystem
from seqboard_sim.emulator.repl import DeviceError, Repl
from seqboard_sim.standins.modules import MACHINE_W
from support.player import choose

SPARE_BLOCKS = 40  # for the games that a board keeps


@pytest.fixture(scope="module")
def packed():
    sources = bundle.sources()
    return code_packs.packed(bundle.compiled(sources, line_numbers=False), sources)


@pytest.fixture
def taken_for_a_pico_w(monkeypatch):
    """The emulated chip is a Pico's, so only its name is changed."""
    runtime = Connection.runtime
    monkeypatch.setattr(
        Connection, "runtime", lambda self: runtime(self)._replace(machine=MACHINE_W)
    )


def blocks_taken_by(files):
    flash = UserContext(buffer=bytearray(filesystem.pack(files)))
    return LittleFS(flash, block_size=4096, block_count=filesystem.BLOCKS).used_block_count


def test_it_fits_with_room_to_spare(packed):
    assert blocks_taken_by(packed) <= PICO_W_FLASH_SIZE // 4096 - SPARE_BLOCKS


def test_the_board_plays_from_packs(uf2, packed):
    board = emulation.new_board(uf2, packed)
    board.boot()
    assert board.send("new seed=1 computer=2")["ok"]
    assert board.send("go")["move"]
    board.press("MENU")
    choose(board, "Settings")
    board.wait(300)
    assert "Brightness" in board.text()


def test_at_the_prompt_a_module_is_found_and_a_file_of_ones_own_wins(uf2, packed):
    own = {bundle.MAIN: b"", "seqboard_fw/ui/tunes.py": b"CLICK = 'mine'"}
    repl = Repl(emulation.new_board(uf2, packed | own).pico)
    assert (
        repl.exec("from seqboard_fw.ui import keys, tunes; print(keys.OK, tunes.CLICK)")
        == "104 mine\n"
    )
    assert repl.exec("import sequence.cards; print(sequence.cards.CELL_COUNT)") == "100\n"
    with pytest.raises(DeviceError, match="no module named"):
        repl.exec("import seqboard_fw.ui.key")


@pytest.mark.usefixtures("taken_for_a_pico_w")
def test_flash_packs_for_a_pico_w_and_clears_what_mpremote_left(uf2, desk, packed, capsys):
    left = dict(list(bundle.sources().items())[20:30])
    missing = f"seqboard_fw/hardware/drivers/{code_packs.PACK}"
    desk.plug_in(
        uf2, left | {path: packed[path] for path in packed.keys() - {missing, bundle.MAIN}}
    )
    for option in (["--source"], ["--only", "main.py"]):
        assert cli.main(["flash", *option]) == 1
        assert "Pico W" in capsys.readouterr().err
    assert cli.main(["flash"]) == 0
    found = filesystem.unpack(desk.pico.flash.snapshot())
    assert {path: found[path] for path in found if path.startswith("seqboard_fw/")} == {
        path: packed[path] for path in packed if path.startswith("seqboard_fw/")
    }
