"""The firmware's game, with the speed that a PC has the memory for. It adds no rule.

The tables here only propose moves. Each is put to the firmware's rules, house rules included.
"""

import pickle
from collections.abc import Callable
from itertools import compress
from typing import Self

from seqboard_fw.sequence import moves
from seqboard_fw.sequence.board import CORNER, OPEN
from seqboard_fw.sequence.cards import (
    CARD_COUNT,
    CELL_COUNT,
    CELLS_OF,
    NO_CARD,
    ONE_EYED_JACKS,
    TWO_EYED_JACKS,
    is_jack,
)
from seqboard_fw.sequence.game import Game

_CELLS = range(CELL_COUNT)
_PLACINGS = {jack: [moves.place(cell, jack) for cell in _CELLS] for jack in TWO_EYED_JACKS}
_LIFTS = {jack: [moves.lift(cell, jack) for cell in _CELLS] for jack in ONE_EYED_JACKS}
# For every other card: its first cell and the placing there, then the same for its second.
_TWINS = {
    card: (first, moves.place(first, card), second, moves.place(second, card))
    for card, first, second in zip(range(CARD_COUNT), CELLS_OF[::2], CELLS_OF[1::2], strict=True)
    if not is_jack(card)
}
# For `translate`, by what a cell holds.
_IS_BARE = bytes(content in (OPEN, CORNER) for content in range(256))
_HAS_CHIP = bytes(not is_bare for is_bare in _IS_BARE)


class Engine(Game):
    @classmethod
    def taking_over(cls, game: Game) -> Self:
        engine = cls.__new__(cls)
        vars(engine).update(vars(game))
        return engine

    def legal_moves(self) -> list[int]:
        """The firmware's own list, in its order."""
        if not self.can_go_on():
            return []
        seat, objection = self.turn, self.objection_in_turn
        legal = [move for move in self._candidates() if not objection(seat, move)]
        return legal if self.may_draw is None else legal + self.moves_of(self.may_draw)

    def play_at_random(self, random: Callable[[], float]) -> None:
        """To the end. Each legal move is as likely as another, except that nobody forgets to draw.

        It asks about one candidate after another, since the first will usually do.
        """
        history = self.history
        while self.can_go_on():
            if self.may_draw is not None:
                self.play(moves.DRAW)
                continue
            untried = self._candidates()
            while self.objection(self.turn, move := untried.pop(int(random() * len(untried)))):
                if not untried:
                    self.check(self.turn, moves.PASS)  # raises: a house rule has left no move
            history.append(move)
            self._advance(len(history) - 1)

    def _candidates(self) -> list[int]:
        """The mover's plays, then its swaps, and a pass."""
        if not self.options.is_dealt(self.turn):
            return [*(self.play_on(cell, NO_CARD) for cell in _CELLS), moves.PASS]
        cells, plays, swaps = self.board.cells, [], []
        for card in sorted(set(self.piles.hand(self.turn))):
            if card in _TWINS:
                first, on_first, second, on_second = _TWINS[card]
                if cells[first] == OPEN:
                    plays.append(on_first)
                if cells[second] == OPEN:
                    plays.append(on_second)
                elif cells[first] != OPEN:
                    swaps.append(moves.swap(card))
            elif card in _PLACINGS:
                plays += compress(_PLACINGS[card], cells.translate(_IS_BARE))
            else:
                plays += compress(_LIFTS[card], cells.translate(_HAS_CHIP))
        return [*plays, *swaps, moves.PASS]

    def has_play(self, seat: int, card: int) -> bool:
        """Each list of moves asks this, to see whether the seat may pass."""
        if card not in _TWINS:
            return super().has_play(seat, card)
        first, on_first, second, on_second = _TWINS[card]
        cells, objection = self.board.cells, self.objection_in_turn
        return (cells[first] == OPEN and not objection(seat, on_first)) or (
            cells[second] == OPEN and not objection(seat, on_second)
        )

    def choices(self, seat: int, move: int) -> list[int]:
        """The move once for each way to lock its fives. Raises if it is not legal."""
        self.check(seat, move)
        if moves.kind_of(move) != moves.PLACE or moves.names_fives(move):
            return [move]
        ways = self.board.lock_choices(self.side_to_move(), moves.cell_of(move))
        if len(ways) == 1:
            return [move]
        named = [moves.locking(move, fives) for fives in ways]
        return [each for each in named if not self.objection(seat, each)]

    def cards_to_come(self) -> bytes:
        """The draw pile, last drawn first. The board has no use for it, so `Piles` keeps it."""
        return bytes(self.piles._deck[: self.piles.deck_count])

    def __deepcopy__(self, _: object) -> Self:
        """Several times as quick as `deepcopy`'s own walk."""
        twin: Self = pickle.loads(pickle.dumps(self, pickle.HIGHEST_PROTOCOL))
        return twin
