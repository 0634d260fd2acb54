"""The hand that the board shows to everyone, read from the paused firmware.

The firmware's `screens/table/shown_hand.py` decides whose that is. Only the view that it holds
is read, and never the game.
"""

from dataclasses import dataclass
from typing import Any

from seqboard_fw.sequence import moves


@dataclass(frozen=True)
class Card:
    number: int
    is_dead: bool
    cells: tuple[int, ...]  # where it could be played


@dataclass(frozen=True)
class Hand:
    owner: str  # the side's name
    cards: tuple[Card, ...]  # in the display's order
    move_count: int
    is_its_turn: bool
    is_covered: bool  # by a menu or a question
    may_swap: bool
    aimed_cell: int | None  # where the board previews a move
    aimed_card: int | None  # what that move would spend, if it is legal
    is_aiming_jack: bool


class HandReader:
    def __init__(self) -> None:
        # Listing a jack's cells is slow, and a view never changes.
        self._view: object = None
        self._cards: tuple[Card, ...] = ()

    def read(self, loop: Any) -> Hand | None:
        """`loop` is the firmware's. One that is built otherwise, or is starting, has no hand."""
        try:
            return self._read(loop.app)
        except Exception:  # it may be anyone's firmware
            return None

    def _read(self, app: Any) -> Hand | None:
        table = app.bottom()
        view, aim = table.shown.view, table.state.aim
        if table.shown.is_secret or not view.hand or view.result is not None:
            return None
        if view is not self._view:
            self._cards = tuple(_card(view, number) for number in sorted(view.hand))
            self._view = view
        preview = aim.preview
        return Hand(
            owner=app.side_names[view.options.side_of(view.seat)],
            cards=self._cards,
            move_count=view.move_count(),
            is_its_turn=view.seat == view.turn,
            is_covered=app.top() is not table,
            may_swap=bool(view.swappable_cards()),
            aimed_cell=preview.cell if preview else None,
            aimed_card=moves.card_of(preview.move) if preview and not preview.objection else None,
            is_aiming_jack=aim.is_aiming_jack,
        )


def _card(view: Any, number: int) -> Card:
    cells = tuple(moves.cell_of(move) for move in view.plays_with(view.seat, number))
    return Card(number, view.board.is_dead(number), cells)
