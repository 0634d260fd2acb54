"""The move that a kit's arrows choose within a secret hand.

A choice is the plays of one card, the chosen one first. Left and right go through the playable
cards, and up and down through one card's cells. Those in the fullest lines come first, since they
are the likeliest to be wanted.
"""

from micropython import const

from seqboard_fw.sequence import moves
from seqboard_fw.sequence.cards import is_jack
from seqboard_fw.sequence.reach import PER_CHIP, reach_of
from seqboard_fw.sequence.view import View
from seqboard_fw.ui import keys

_URGENT_JACK = const(190)  # just under the worth of a plain card that finishes a five


def first_choice(view: View) -> list[int]:
    ranking = _Ranking(view)
    return ranking.plays_of(max(ranking.cards, key=ranking.worth_of_card))


def next_choice(view: View, plays: list[int], arrow: int) -> list[int]:
    if arrow == keys.DOWN:
        return plays[1:] + plays[:1]
    if arrow == keys.UP:
        return plays[-1:] + plays[:-1]
    ranking = _Ranking(view)
    place = ranking.cards.index(moves.card_of(plays[0])) + (1 if arrow == keys.RIGHT else -1)
    return ranking.plays_of(ranking.cards[place % len(ranking.cards)])


class _Ranking:
    def __init__(self, view: View) -> None:
        self._view = view
        self._reach = [reach_of(view.board, side) for side in range(view.options.sides)]
        self.cards = [card for card in sorted(set(view.hand)) if view.has_play(view.turn, card)]

    def plays_of(self, card: int) -> list[int]:
        plays = self._view.plays_with(self._view.turn, card)
        return [play for _, play in sorted([(-self._worth(play), play) for play in plays])]

    def worth_of_card(self, card: int) -> int:
        """A jack is usually kept, so it is offered first only when a five lacks one chip."""
        view = self._view
        if is_jack(card):
            is_urgent = any(max(reach) > 4 * PER_CHIP for reach in self._reach)
            return _URGENT_JACK if is_urgent else -1
        return max([self._worth(play) for play in view.plays_with(view.turn, card)])

    def _worth(self, play: int) -> int:
        cell, side = moves.cell_of(play), self._view.side_to_move()
        own = self._reach[side][cell]
        others = max([reach[cell] for reach in self._reach if reach is not self._reach[side]])
        return others if moves.kind_of(play) == moves.LIFT else 3 * own + 2 * others
