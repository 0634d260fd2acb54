"""The recipes in docs/extending.md, carried out on a copy of the firmware."""

import json
import re
from pathlib import Path

import pytest

from seqboard import bundle
from seqboard.cli import main
from seqboard_base.errors import Failure
from support.docs import PAGES, ROOT, blocks
from support.player import choose, lit, start, state, wait_for
from support.reference import CELLS

PAGE = PAGES[ROOT / "docs/extending.md"]
RULE, OPTION, ROUTE, REQUEST = blocks("diff", PAGE)


def apply(diff, firmware):
    for name, hunk in re.findall(r"^--- firmware/(\S+)\n((?:[ +-](?!--).*\n|\+\n)+)", diff, re.M):
        lines, path = hunk.splitlines(keepends=True), firmware / name
        old, new = ("".join(line[1:] for line in lines if line[0] != drop) for drop in "+-")
        text = path.read_text(encoding="utf-8")
        assert text.count(old) == 1, old
        path.write_text(text.replace(old, new), encoding="utf-8")
    return firmware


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


SEARCHING_BOT = """
def choose(view):
    game = view.sample()
    assert game.legal_moves() == view.legal_moves
    game.playout()
    assert not any(str(move)[0] == "J" for move in game.history)
    return max(view.legal_moves, key=lambda move: str(move)[0] == "J")
"""


@pytest.mark.parametrize("entrants", ["--bot=bot.py --against 1 random", "--levels 1 1"])
@pytest.mark.parametrize("python", ["--cpython", ""])
def test_the_arena_and_a_search_play_by_the_rule(firmware_copy, monkeypatch, entrants, python):
    never = "self.move_count() < 4000"
    for diff in (RULE, OPTION):
        apply(diff.replace("self.move_count() < self.options.players", never), firmware_copy)
    monkeypatch.chdir(firmware_copy.parent)
    Path("bot.py").write_text(SEARCHING_BOT)
    words = f"arena --firmware firmware --games 2 --goal 1 --records kept {entrants} {python}"
    assert main([*words.split(), "--rules", "jacks=late hand1=JD,JS,2H,3H hand2=JC,JH,4H,5H"]) == 0
    records = [path.read_text() for path in Path("kept").iterdir()]
    assert len(records) >= 2
    assert all("jacks=late" in record and "\nJ" not in record for record in records)


def with_the_screen(firmware):
    (path,), (screen,) = re.findall(r"Save it as `firmware/(.*?)`", PAGE), blocks("python", PAGE)
    (firmware / path).write_text(screen, encoding="utf-8")
    return apply(ROUTE, firmware)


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


def test_all_the_recipes_together_build_for_a_board(firmware_copy):
    for diff in (RULE, OPTION, REQUEST):
        apply(diff, firmware_copy)
    built = b"".join(bundle.compiled(bundle.sources(with_the_screen(firmware_copy))).values())
    for words in (b"early_jack", b"jacks=late", b"Chips left"):
        assert words in built


def test_a_screen_in_a_package_that_no_part_lists_is_refused_with_its_line(firmware_copy):
    screens = with_the_screen(firmware_copy) / "seqboard_fw/screens"
    (screens / "mine").mkdir()
    (screens / "menus/chips_left.py").rename(screens / "mine/chips_left.py")
    routes = (screens / "routes.py").read_text(encoding="utf-8")
    (screens / "routes.py").write_text(routes.replace("menus.chips", "mine.chips"), "utf-8")
    line = routes[: routes.index("chips_left")].count("\n") + 1
    with pytest.raises(Failure, match=rf"routes\.py\D+{line}\b.*PARTS"):
        bundle.linked(bundle.sources(firmware_copy))
