"""The trainer's rules, in C, are the engine's: both play the same games, move by move."""

import ctypes
import random
from collections import Counter
from pathlib import Path

import pytest

from seqboard_dev.tuning.trainer import build
from seqboard_fw.sequence import moves
from seqboard_fw.sequence.board import CORNER
from seqboard_fw.sequence.cards import CARD_COUNT, FACE, NO_CARD, card_name, is_jack
from seqboard_fw.sequence.computer.outlook import Outlook
from seqboard_fw.sequence.computer.position import FACTS, Position
from seqboard_fw.sequence.game import DRAWN, Game
from seqboard_fw.sequence.lines import five_cells
from seqboard_fw.sequence.options import HAND_SIZES, Options
from support.reference import CELLS, WINDOWS

GAMES = 40
THROUGH = [[list(map(CELLS.index, names)) for names in WINDOWS if name in names] for name in CELLS]
RULES = {
    "a lift",
    "a swap",
    "a reshuffle",
    "a win",
    "a five through a corner",
    "a choice of fives",
    "two fives at once",
    "nine in a row",
    "one chip shared along a line",
    "two chips shared, which is no sequence",
}


class Twins:
    """One game, in the trainer and in the engine. Only the order of the deck is copied across."""

    def __init__(self, library, sides, players, goal, seed, chips):
        self.c, self.met = library, set()
        library.begin(players, HAND_SIZES[players], goal, seed)
        hands = [
            f"hand{seat + 1}=" + ",".join(map(card_name, self.cards("hand", seat))).lower()
            for seat in range(players)
        ]
        keys = f"players={players} sides={sides} goal={goal} first=1 " + " ".join(hands)
        for side, cells in enumerate(chips):
            keys += f" {'bgr'[side]}=" + ",".join(CELLS[cell] for cell in cells)
            for cell in cells:
                library.lay(side, cell)
        self.game = Game(Options(keys))
        self.game.piles.stack(self.deck())

    def read(self, name, size, *arguments):
        function = getattr(self.c, name)
        function.restype = ctypes.c_void_p
        return ctypes.string_at(function(*arguments), size)

    def cards(self, name, *arguments):
        counts = self.read(name, CARD_COUNT, *arguments)
        return [card for card, count in enumerate(counts) for _ in range(count)]

    def pairs(self, name, *arguments):
        numbers = (ctypes.c_int * 200)()
        count = getattr(self.c, name)(*arguments, numbers)
        return sorted(zip(numbers[:count:2], numbers[1:count:2], strict=True))

    def deck(self):
        return self.read("deck", self.c.deck_count())[::-1]

    def follow(self, move):
        """Makes in the engine the move that the trainer has just made."""
        piles, seat = self.game.piles, self.game.turn
        reshuffles = not piles.deck_count and move != moves.PASS
        self.game.play(move)
        if reshuffles:  # each has its own generator, so the engine takes on the trainer's order
            self.met.add("a reshuffle")
            drawn = piles.hand(seat)[-1]
            (wanted,) = Counter(self.cards("hand", seat)) - Counter(piles.hand(seat)[:-1])
            pack = sorted([*piles._deck[: piles.deck_count], drawn])
            assert sorted([*self.deck(), wanted]) == pack
            piles.hand_counts[seat] -= 1
            piles.give(seat, wanted)
            piles.stack(self.deck())
        self.compare()

    def compare(self):
        game, sides = self.game, range(self.game.options.sides)
        assert self.read("cells", 100) == game.board.cells
        assert self.c.turn() == game.turn
        assert self.cards("discards") == sorted(game.piles.discards())
        for seat in range(game.options.players):
            assert self.cards("hand", seat) == sorted(game.hand_of(seat))
        for side in sides:
            assert self.c.needs(side) == game.options.goal - len(game.board.sequences[side])
            shares = {None: -1, DRAWN: 6 // len(sides), side: 6}
            assert self.c.share(side) == shares.get(game.result, 0)

    def swap(self):
        self.c.swap()
        for card in self.game.swappable_cards()[:1]:
            self.met.add("a swap")
            self.follow(moves.swap(card))

    def compare_offers(self, plays):
        """The trainer leaves out most of a jack's moves, and no other."""
        legal = {(moves.card_of(move), moves.cell_of(move)) for move in plays}
        offered = set(self.pairs("offers"))
        assert {(card, cell) for card, cell in legal if not is_jack(card)} <= offered <= legal

    def compare_input(self, move, choice, fives):
        outlook = Outlook()
        outlook.read(self.game.view(self.game.turn))
        position = Position(outlook)
        position.hunches.reset()
        while not position.hunches.read_on():
            pass
        position.read_facts()
        for cell in range(100):
            position.read_cell(cell)
        position.play(move, len(fives))
        for five in fives:
            position.lock(five)
        card, cell = moves.card_of(move), moves.cell_of(move)
        assert self.read("input_after", 100 + FACTS, card, cell, choice) == (
            position.kinds + position.facts
        )

    def play(self, move, chooser):
        board, side = self.game.board, self.game.side_to_move()
        card, cell = moves.card_of(move), moves.cell_of(move)
        is_placing = moves.kind_of(move) == moves.PLACE
        ways = board.lock_choices(side, cell) if is_placing else [[]]
        by_ends = {tuple(sorted(tuple(five_cells(f)[::4]) for f in way)): way for way in ways}
        offered = [self.pairs("fives", card, cell, 0)]
        while self.c.has_later_choice(card, cell, len(offered) - 1):
            offered.append(self.pairs("fives", card, cell, len(offered)))
        assert set(map(tuple, offered)) <= set(by_ends)
        # With choices in two directions at once, the trainer tries only some of the pairs.
        assert {ends for way in offered for ends in way} == {e for way in by_ends for e in way}
        choice = chooser.randrange(len(offered))
        fives = by_ends[tuple(offered[choice])]
        self.met |= rules_met(board, side, cell, ways, fives) if is_placing else {"a lift"}
        if fives or self.game.options.players == 2 or len(self.game.history) % 8 == 0:
            self.compare_input(move, choice, fives)
        self.c.make(card, cell, choice)
        self.follow(moves.locking(move, fives))


def chips_in(board, side, window):
    return sum(board.holder(cell) in (side, CORNER) for cell in window)


def rules_met(board, side, cell, ways, fives):
    locked = [set(five_cells(five)) for five in board.sequences[side]]
    full = [set(window) for window in THROUGH[cell] if chips_in(board, side, window) == 4]
    made = [(five & 3, set(five_cells(five))) for five in fives]
    along = [(five & 3, set(five_cells(five))) for five in board.sequences[side]]
    facts = {
        "a five through a corner": any(FACE[c] == NO_CARD for _, cells in made for c in cells),
        "a choice of fives": len(ways) > 1,
        "two fives at once": len({direction for direction, _ in made}) > 1,
        "nine in a row": len({direction for direction, _ in made}) < len(made),
        "one chip shared along a line": any(d == e and a & b for d, a in made for e, b in along),
        "two chips shared, which is no sequence": any(
            len(window & five) == 2 for window in full for five in locked
        ),
    }
    return {rule for rule, is_met in facts.items() if is_met}


def broken_lines(sides, chooser):
    """Random play seldom meets the rare rules, so each side starts with two lines nearly full."""
    along, across = chooser.choice([(1, 10), (10, 1)])
    lines, chips = chooser.sample(range(1, 9), 2 * sides), [[] for _ in range(sides)]
    for index, line in enumerate(lines):
        gaps = chooser.choice([(4, 9), (0, 5), (2, 7), (3, 6), (4, 7), (2, 5, 8)])
        chips[index % sides] += [line * across + at * along for at in range(10) if at not in gaps]
    return chips


def crossing_lines(sides):
    """For the first side, a row and a column that lack only the cell where they cross."""
    return [[41, 42, 43, 45, 14, 24, 34, 54], [88], [77]][:sides]


def greedy(game, plays, chooser):
    def appeal(move):
        cell, side = moves.cell_of(move), game.side_to_move()
        if moves.kind_of(move) == moves.LIFT:
            return 2
        return max(chips_in(game.board, side, window) for window in THROUGH[cell])

    return max(plays, key=lambda move: appeal(move) + chooser.random())


@pytest.mark.parametrize(("sides", "tables"), [(2, (2, 2, 4, 12)), (3, (3, 3, 6, 9))])
def test_the_trainer_and_the_engine_agree_at_every_move(sides, tables, tmp_path):
    library = build(Path(__file__).with_name("rules_probe.c"), sides, tmp_path, "-O0")
    chooser, met = random.Random(sides), set()
    for seed in range(GAMES):
        goal = 3 if seed % 5 else 1 + seed % 2
        chips = broken_lines(sides, chooser) if seed % 3 else crossing_lines(sides)
        twins = Twins(library, sides, tables[seed % 4], goal, seed, chips)
        game = twins.game
        # The trainer's chips never run out, and passing does not end its games.
        while game.can_go_on() and all(game.board.chips_left):
            twins.swap()
            plays = [move for move in game.legal_moves() if moves.has_cell(move)]
            twins.compare_offers(plays)
            if not plays:
                break
            is_aimless = seed % 9 == 3  # such a game outlasts the deck
            move = chooser.choice(plays) if is_aimless else greedy(game, plays, chooser)
            twins.play(move, chooser)
        met.update(twins.met | ({"a win"} if game.result not in (None, DRAWN) else set()))
    assert set(met) == RULES
