"""A position as a value, for the key of a dictionary."""

from dataclasses import dataclass

from seqboard.library.engine import Engine

_NOBODY = -1  # in place of None, whose hash differs from run to run


@dataclass(frozen=True, slots=True, repr=False)
class Position:
    """Equal for two games that stand alike, whatever the order of the moves that led there."""

    _table: str
    _chips: bytes
    _sequences: tuple[tuple[int, ...], ...]
    _turn: tuple[int, ...]  # who moves, who may draw, whether there was a swap, passes in a row
    _cards: tuple[bytes, ...]
    _seat: int  # who sees it

    def __repr__(self) -> str:
        seer = "" if self._seat == _NOBODY else f", as seat {self._seat + 1} sees it"
        return f"<Position with seat {self._turn[0] + 1} to move{seer}>"


def whole_position(game: Engine) -> Position:
    hands = [_in_order(game.hand_of(seat)) for seat in range(game.options.players)]
    return _position(game, (*hands, game.cards_to_come()), _NOBODY)


def position_for(game: Engine, seat: int) -> Position:
    return _position(game, (_in_order(game.hand_of(seat)), bytes(game.hand_sizes)), seat)


def _position(game: Engine, cards: tuple[bytes, ...], seat: int) -> Position:
    may_draw = _NOBODY if game.may_draw is None else game.may_draw
    return Position(
        game.options.table_keys(),
        bytes(game.board.cells),
        tuple(tuple(sorted(fives)) for fives in game.board.sequences),
        (game.turn, may_draw, game.has_swapped, game.passes),
        (*cards, _in_order(game.piles.discards())),
        seat,
    )


def _in_order(cards: bytes) -> bytes:
    return bytes(sorted(cards))
