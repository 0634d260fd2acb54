"""The recipes in docs/extending.md, carried out on a copy of the firmware."""

import json
import re

import pytest

from support.player import choose, lit, start, state, wait_for
from support.recipes import OPTION, PAGE, REQUEST, RULE, apply, with_the_screen
from support.reference import CELLS


@pytest.fixture
def board(make_board, firmware_copy):
    return make_board(firmware=apply(RULE, firmware_copy))


def test_a_game_is_played_by_touch_against_the_computer(board):
    board.send("config level=4")
    # The computer would win with its jack, and the person wants to block with theirs.
    start(board, "computer=2 first=1 seed=1 goal=1 g=b1,c1,d1 hand1=JD,2H hand2=JC,KS")
    board.touch("e1", "e1")
    assert "No jack in the first round" in board.text()
    assert board.send("play JD@e1")["error"] == "No jack in the first round"
    while state(board)["result"] is None:
        wait_for(board, "your turn")
        cell = min(lit(board, "w"))
        board.touch(cell, cell)
        board.wait(2500)
    first, second, third, fourth = board.send("record")["lines"][1:]
    assert not any(move.startswith("J") for move in (first, second, third))
    assert (fourth[2:], board.screen()[0]) == ("@e1", "Green wins!")


def test_a_hand_of_nothing_but_jacks_passes(board):
    start(board, "computer=2 first=1 seed=1 hand1=JD hand2=JC")
    assert "No card can be played" in board.text()
    board.press("OK")
    board.wait(2500)
    assert board.send("record")["lines"][1:] == ["pass", "pass"]


def test_a_rule_about_cells_puts_out_their_lights(make_board, firmware_copy):
    rule = RULE.replace("is_jack(card)", "moves.has_cell(move) and moves.cell_of(move) < 60")
    board = make_board(firmware=apply(rule, firmware_copy))
    start(board, "computer=2 first=1 hand1=2H,3H")
    assert lit(board, "w") == {"h9", "i9"}
    board.touch("h9", "h9")
    board.wait(2500)
    assert CELLS.index(board.send("record")["lines"][2][3:]) >= 60


def test_as_an_option_it_is_chosen_in_the_menu_and_saved(make_board, firmware_copy):
    board = make_board(firmware=apply(OPTION, apply(RULE, firmware_copy)))
    choose(board, "New game", "House rules", "Jacks   ", "Done", "Start")
    board.power_cycle()
    assert "jacks=late" in board.send("record")["lines"][0]
    for keys, is_taken in (("", True), ("jacks=late", False)):
        start(board, f"first=1 hand1=JD {keys}")
        assert board.send("play JD@e5")["ok"] is is_taken


def test_a_new_screen_opens_from_the_menu_and_closes(make_board, firmware_copy):
    board = make_board(firmware=with_the_screen(firmware_copy))
    start(board, "cards=real first=1")
    board.touch("e6", "e6")
    board.press("MENU", "UP", "OK")
    assert board.text() == "Chips left Blue: 49 Green: 50"
    assert len(lit(board, "w")) == 96
    board.press("BACK")
    assert board.screen()[0].startswith("MENU")


def test_a_new_request_is_answered_or_turned_down(make_board, firmware_copy):
    board = make_board(firmware=apply(REQUEST, firmware_copy))
    assert board.send("chips")["code"] == "no_game"
    start(board, "cards=real first=1")
    board.touch("e6", "e6")
    assert board.send("chips") == json.loads(re.search("gets the reply `(.*?)`", PAGE)[1])
