"""What one seat may see, as plain data. `game.View` adds what takes a game to work out."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

from seqboard.library.arguments import tidied, wrong_type
from seqboard.library.move import Move
from seqboard_fw.sequence.board import SIDE_LETTERS
from seqboard_fw.sequence.cards import COLUMNS, FACE, NO_CARD, card_name
from seqboard_fw.sequence.read_notation import read_cell


def diagram(board: list[str]) -> str:
    rows = [f"{number:2} {' '.join(row)}" for number, row in enumerate(board, 1)]
    return "\n".join(["   " + " ".join(COLUMNS), *rows])


def progress(turn: int, result: str | None) -> str:
    if result is None:
        return f"seat {turn} to move"
    return "drawn" if result == "draw" else f"won by {result}"


def _cell_named(cell: str) -> int:
    if not isinstance(cell, str):
        raise wrong_type("a cell", "text such as 'e6'", cell)
    return read_cell(tidied(cell))


@dataclass(frozen=True, repr=False)
class Sight:
    seat: int
    side: str
    hand: list[str]
    legal_moves: list[Move]  # this seat's, now: none while it waits for its turn
    board: list[str]  # ten rows of ten: `.` open, `*` a corner, or a side's letter
    sequences: dict[str, list[str]]
    turn: int
    result: str | None  # a side, or "draw"
    deck: int
    discards: list[str]
    chips: dict[str, int]  # left, by side
    hand_sizes: list[int]
    may_draw: int | None  # with manual drawing, the seat that has yet to
    move_count: int
    latest_moves: list[Move]  # up to 32, oldest first
    players: int
    sides: int
    goal: int
    table: dict[str, str]  # the keys of `new` that say who plays and by which rules

    @classmethod
    def from_reply(cls, reply: Mapping[str, Any]) -> Self:
        """Reads the protocol's answer to `view SEAT`."""
        table = dict(pair.split("=") for pair in reply["table"].split())
        known: dict[str, Any] = {
            **reply,
            **{key: int(table[key]) for key in ("players", "sides", "goal")},
            "side": SIDE_LETTERS[(reply["seat"] - 1) % int(table["sides"])],
            "legal_moves": list(map(Move, reply["moves"])),
            "latest_moves": list(map(Move, reply["latest_moves"])),
            "table": table,
        }
        return cls(**{name: known[name] for name in cls.__dataclass_fields__})

    def chip_on(self, cell: str) -> str | None:
        """The side whose chip is there."""
        row, column = divmod(_cell_named(cell), 10)
        mark = self.board[row][column]
        return mark if mark in SIDE_LETTERS else None

    @staticmethod
    def card_on(cell: str) -> str | None:
        """The card that is printed there. A corner has none."""
        card = FACE[_cell_named(cell)]
        return None if card == NO_CARD else card_name(card)

    def __hash__(self) -> int:
        return hash((self.seat, self.move_count, *self.hand, *self.board))

    def __str__(self) -> str:
        hand = " ".join(self.hand) or "no card that the board knows"
        return f"{diagram(self.board)}\nSeat {self.seat} ({self.side}) holds {hand}"

    def __repr__(self) -> str:
        hand, state = " ".join(self.hand), progress(self.turn, self.result)
        return f"<View of seat {self.seat}: hand [{hand}], move {self.move_count}, {state}>"
