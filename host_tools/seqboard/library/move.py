"""One move of Sequence."""

from functools import lru_cache, total_ordering
from typing import Literal

from seqboard.library.arguments import tidied, wrong_type
from seqboard_fw.sequence import moves
from seqboard_fw.sequence.cards import NO_CARD, card_name, cell_name
from seqboard_fw.sequence.read_notation import read_move
from seqboard_fw.sequence.write_notation import five_name, move_name

Kind = Literal["place", "lift", "swap", "pass", "draw", "penalty"]

_KINDS: dict[int, Kind] = {
    moves.PLACE: "place",
    moves.LIFT: "lift",
    moves.SWAP: "swap",
    moves.PASS: "pass",
    moves.DRAW: "draw",
    moves.PENALTY: "penalty",
}

# A search meets the same few hundred moves again and again.
_name_of = lru_cache(maxsize=4096)(move_name)


@lru_cache(maxsize=4096)
def _read(text: str) -> int:
    return read_move(tidied(text))


@total_ordering
class Move:
    """Made from its notation, such as `2H@e6`, and equal to what `str` gives of it."""

    __slots__ = ("_packed",)
    _packed: int

    def __init__(self, move: "str | Move") -> None:
        """Raises Malformed if the text is no move. Whether it is legal is for a game to say."""
        if isinstance(move, Move):
            self._packed = move._packed
        elif isinstance(move, str):
            self._packed = _read(move)
        else:
            raise wrong_type("a move", "a Move or text such as '2H@e6'", move)

    @property
    def kind(self) -> Kind:
        return _KINDS[moves.kind_of(self._packed)]

    @property
    def card(self) -> str | None:
        """The card that it spends, unless that is a real one."""
        card = moves.card_of(self._packed)
        is_named = self.kind in ("place", "lift", "swap") and card != NO_CARD
        return card_name(card) if is_named else None

    @property
    def cell(self) -> str | None:
        return cell_name(moves.cell_of(self._packed)) if moves.has_cell(self._packed) else None

    @property
    def fives(self) -> list[str]:
        """The sequences that it names after `=`, where there is a choice of them."""
        return list(map(five_name, moves.fives_of(self._packed))) if self.kind == "place" else []

    def __str__(self) -> str:
        return _name_of(self._packed)

    def __repr__(self) -> str:
        return f"Move({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Move):
            return self._packed == other._packed
        return str(self) == other if isinstance(other, str) else NotImplemented

    def __lt__(self, other: "Move") -> bool:
        return str(self) < str(other) if isinstance(other, Move) else NotImplemented

    def __deepcopy__(self, _: object) -> "Move":
        return self  # which never changes

    def __hash__(self) -> int:
        return hash(str(self))


def pack(move: Move | str) -> int:
    """The engine's number for a move."""
    return (move if isinstance(move, Move) else Move(move))._packed


@lru_cache(maxsize=4096)
def unpack(packed: int) -> Move:
    move = Move.__new__(Move)
    move._packed = packed
    return move
