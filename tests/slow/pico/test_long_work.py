"""Touches in the middle of a save, of `go` and of loading code, on the Pico's own clock."""

import pytest

from seqboard.bench import samples
from seqboard.simulation import emulation
from seqboard_fw.sequence.board import OPEN
from seqboard_fw.sequence.cards import cell_name
from seqboard_sim.circuit import key_named

SCATTERED = [column + row for column in "bdfh" for row in "23579"]  # chips that a jack might lift
QUICK_MS = 85  # a brisk tap, of which the chip's filter takes a quarter


def booted(uf2, compiled, files):
    board = emulation.new_board(uf2, compiled | files)
    board.boot()
    return board


def tap_briskly(board, name):
    board.finger(name, True)
    board.wait(QUICK_MS)
    board.finger(name, False)
    board.wait(QUICK_MS + 20)


def wait_for_light(board, name):
    board.finger(name, True)
    board.pico.run_until(lambda: min(board.leds()[key_named(name)]) > 5, 100)  # nearly white


@pytest.fixture(scope="module")
def table(uf2, compiled):
    return booted(uf2, compiled, {})


def test_go_leaves_the_pads_and_the_lights_alive(table):
    assert table.send("new first=1 seed=1 hand1=2H,JD,JS g=" + ",".join(SCATTERED))["ok"]
    chosen = table.send("go")["move"]
    table.received.clear()
    table.write(b"go\n")
    table.wait(20)
    wait_for_light(table, "e6")
    table.wait(QUICK_MS)
    table.finger("e6", False)
    table.wait(QUICK_MS + 20)
    assert not table.received
    tap_briskly(table, "OK")
    table.pico.run_until(lambda: table.received.endswith(b"\n"))
    assert chosen.encode() in table.received
    table.received.clear()
    table.wait(300)
    assert table.send("state")["board"][5][4] == "b"


@pytest.mark.parametrize("after_ms", [0, 30, 60, 90])
def test_a_tap_while_a_menu_loads_is_not_lost(table, after_ms):
    assert table.send("new first=1 seed=1 cards=real")["ok"]
    table.wait(3300)  # for the code of the menus to be dropped
    table.touch("MENU", "DOWN")
    expected = table.screen()
    table.touch("BACK")
    table.wait(300)
    tap_briskly(table, "MENU")
    table.wait(after_ms)
    tap_briskly(table, "DOWN")
    table.wait(300)
    assert table.screen() == expected


def test_a_touch_is_lit_in_the_middle_of_saving_a_long_game(uf2, compiled):
    game = samples.long_game(600)
    board = booted(uf2, compiled, samples.saved(game))
    cell = cell_name(game.board.cells.index(OPEN, 44))
    saved = board.pico.flash.files()["data/game.txt"]
    board.write(b"new cards=real first=1\n")  # so the long game goes to the archive
    erases = board.pico.flash.erases
    board.pico.run_until(lambda: board.pico.flash.erases > erases)
    wait_for_light(board, cell)
    assert board.pico.flash.files()["data/game.txt"] == saved
