"""The recipes in docs/extending.md, in the arena and in the build for a board."""

from pathlib import Path

import pytest

from seqboard import bundle
from seqboard.cli import main
from seqboard_base.errors import Failure
from seqboard_sim.board import SimulatedBoard
from support.catalogues import CATALOGUES
from support.linked import link
from support.recipes import OPTION, REQUEST, RULE, apply, with_the_screen
from support.tour import walk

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


def test_all_the_recipes_together_build_for_a_board(firmware_copy):
    for diff in (RULE, OPTION, REQUEST):
        apply(diff, firmware_copy)
    built = b"".join(bundle.compiled(bundle.sources(with_the_screen(firmware_copy))).values())
    for words in (b"early_jack", b"jacks=late", b"Chips left"):
        assert words in built


@pytest.mark.parametrize("is_linked", [False, True])
def test_a_screen_may_be_opened_from_one_whose_place_it_takes(firmware_copy, tmp_path, is_linked):
    menu = with_the_screen(firmware_copy) / "seqboard_fw/screens/service/settings_menu.py"
    opener = "    def tap(self, key):\n        self.app.go('chips_left')\n\n    def entries("
    menu.write_text(menu.read_text("utf-8").replace("    def entries(", opener, 1), "utf-8")
    firmware = link(bundle.sources(firmware_copy), tmp_path / "built") if is_linked else None
    with SimulatedBoard(firmware=firmware or firmware_copy) as board:
        shown = [
            board.screen()[0]
            for _ in walk(board, CATALOGUES["en"], "send new; press MENU; choose menu.settings")
        ]
        for _ in range(2):
            board.wait(400)
            board.touch("OK")
            shown.append(board.screen()[0])
    assert [title.split()[0] for title in shown[-3:]] == ["SETTINGS", "Chips", "MENU"]


def test_a_screen_in_a_package_that_no_part_lists_is_refused_with_its_line(firmware_copy):
    screens = with_the_screen(firmware_copy) / "seqboard_fw/screens"
    (screens / "mine").mkdir()
    (screens / "menus/chips_left.py").rename(screens / "mine/chips_left.py")
    routes = (screens / "routes.py").read_text(encoding="utf-8")
    (screens / "routes.py").write_text(routes.replace("menus.chips", "mine.chips"), "utf-8")
    line = routes[: routes.index("chips_left")].count("\n") + 1
    with pytest.raises(Failure, match=rf"routes\.py\D+{line}\b.*PARTS"):
        bundle.linked(bundle.sources(firmware_copy))
