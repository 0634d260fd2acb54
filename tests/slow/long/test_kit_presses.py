"""How many presses a move takes on the kit, over whole games. A second engine holds the cards."""

import os
import re

import pytest

from support.engine import Engine
from support.player import chips, start, state
from support.reference import CELLS

GAMES = int(os.environ.get("SEQBOARD_KIT_GAMES", "3"))
SIGNS = str.maketrans({"S": "♠", "H": "♥", "D": "♦", "C": "♣", "T": "10"})
QUARTERS = ("c3", "h3", "h8", "c8")
PATIENCE = 3  # cells of a jack that someone looks through, before they steer to theirs
# The display's own arrows, for a reader at each edge: their left, right and down.
ARROWS = {
    "[facing row 10]": ("LEFT", "RIGHT", "DOWN"),
    "[facing column a]": ("UP", "DOWN", "LEFT"),
    "[facing row 1]": ("RIGHT", "LEFT", "UP"),
    "[facing column j]": ("DOWN", "UP", "RIGHT"),
}


def way(origin, cell):
    """The fewest single steps, which come round at the edges."""
    arrows = []
    for axis, (back, forth) in enumerate([("UP", "DOWN"), ("LEFT", "RIGHT")]):
        ahead = (divmod(CELLS.index(cell), 10)[axis] - divmod(CELLS.index(origin), 10)[axis]) % 10
        arrows += [forth] * ahead if ahead <= 5 else [back] * (10 - ahead)
    return arrows


class Person:
    def __init__(self, kit, takes_shortcuts):
        self.kit = kit
        self.takes_shortcuts = takes_shortcuts
        self.presses = self.looks = self.moves = 0

    def press(self, *names):
        self.kit.press(*names)
        self.presses += len(names)

    def steer(self, cell, may_jump):
        ways = [["UP", *way("e5", cell)]]
        if may_jump:
            ways += [["HAND"] * n + way(middle, cell) for n, middle in enumerate(QUARTERS, 1)]
        self.press(*min(ways, key=len), "OK")

    def pick_in_hand(self, card, cell, playable):
        """Says whether the move was made there."""
        kit = self.kit
        if "OK then HAND" in kit.text():
            self.press("OK")
            kit.wait(200)
        kit.hold("HAND")
        self.looks += 1
        left, right, down = ARROWS[kit.screen()[0]]
        cards = [
            each
            for each in dict.fromkeys(re.findall(r"\w+[♠♥♦♣]", kit.screen()[6]))
            if each in playable
        ]
        ahead = (cards.index(card) - cards.index(kit.screen()[5][1:])) % len(cards)
        self.press(*min([right] * ahead, [left] * (len(cards) - ahead), key=len))
        for _ in range(PATIENCE):
            if kit.screen()[7] != cell:
                self.press(down)
        is_found = kit.screen()[7] == cell
        if is_found:
            self.press("OK")
        kit.release("HAND")
        return is_found

    def move(self, move, is_real):
        kit = self.kit
        if move.startswith("swap") or move == "pass":
            kit.send(f"play {move}")  # a real card's swap is refused, and needs no press
            return
        cell = re.split("[@x]", move)[1]
        before = chips(kit).get(cell)
        playable = {each[:2].translate(SIGNS) for each in kit.send("legal")["moves"]}
        may_pick = self.takes_shortcuts and not is_real
        if not (may_pick and self.pick_in_hand(move[:2].translate(SIGNS), cell, playable)):
            self.steer(cell, self.takes_shortcuts and is_real)
        while chips(kit).get(cell) == before:  # a jack, or which five
            assert "jack" in kit.text() or "which five" in kit.text()
            kit.wait(400)
            self.press("OK")
        self.moves += 1
        kit.wait(1800 if "A sequence" in kit.text() else 400)


def count(kit, keys, level, takes_shortcuts=True):
    person = Person(kit, takes_shortcuts)
    for seed in range(GAMES):
        start(kit, f"{keys} first=1 seed={seed}")
        cards = Engine(f"new {keys.replace('real', 'dealt')} first=1 seed={seed}")
        while cards.state()["result"] is None:
            move = cards.do(f"go level={level} seed={seed}")["move"].partition("=")[0]
            person.move(move, "real" in keys)
            cards.do(f"play {move}")
        assert state(kit)["result"] == cards.state()["result"]
    presses, looks = person.presses / person.moves, person.looks / person.moves
    print(f"{keys}, level {level}: {presses:.2f} presses, {looks:.2f} looks, {person.moves} moves")
    return presses


@pytest.mark.parametrize("players", [2, 4])
def test_a_move_with_dealt_cards_takes_four_presses(kit, players):
    assert count(kit, f"players={players}", 3) <= 4


def test_jumping_saves_presses_with_real_cards(kit):
    table = "players=4 cards=real"
    assert count(kit, table, 3) < count(kit, table, 3, takes_shortcuts=False)
