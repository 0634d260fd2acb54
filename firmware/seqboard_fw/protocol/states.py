"""A game and a view as the protocol gives them."""

from seqboard_fw.common.long_work import between_slices
from seqboard_fw.sequence.board import SIDE_LETTERS
from seqboard_fw.sequence.cards import card_name
from seqboard_fw.sequence.game import DRAWN, Game
from seqboard_fw.sequence.view import View
from seqboard_fw.sequence.write_notation import five_name, move_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    from seqboard_fw.protocol.json_parts import Reply


def game_state(game: Game) -> "Reply":
    """All that there is to see, every hand included."""
    hands = [_card_names(game.hand_of(seat)) for seat in range(game.options.players)]
    return dict(_seen_by_all(game.view(None)), hands=hands)


def view_state(view: View) -> "Reply":
    return dict(
        _seen_by_all(view),
        seat=_counted_from_one(view.seat),
        table=view.options.table_keys(),
        hand=_card_names(view.hand),
        hand_sizes=list(view.hand_sizes),
        moves=move_names(view.legal_moves()),
        may_draw=_counted_from_one(view.may_draw),
        move_count=view.move_count(),
        latest_moves=move_names(view.history),
    )


def _seen_by_all(view: View) -> "Reply":
    board = view.board
    between_slices()
    marks = "".join([(SIDE_LETTERS + ".*")[board.holder(cell)] for cell in range(100)])
    between_slices()
    return {
        "board": [marks[start : start + 10] for start in range(0, 100, 10)],
        "sequences": {
            letter: [five_name(five) for five in fives]
            for letter, fives in zip(SIDE_LETTERS, board.sequences)
        },
        "turn": view.turn + 1,
        "deck": view.deck_count,
        "discards": _card_names(view.discards),
        "chips": dict(zip(SIDE_LETTERS, board.chips_left)),
        "result": result_name(view.result),
    }


def result_name(result: int | None) -> str | None:
    if result is None:
        return None
    return "draw" if result == DRAWN else SIDE_LETTERS[result]


def move_names(moves: list[int]) -> list[str]:
    return _named(move_name, moves)


def _card_names(cards: bytes) -> list[str]:
    return _named(card_name, cards)


def _named(name_of: "Callable[[int], str]", numbers: "Iterable[int]") -> list[str]:
    names = []
    for number in numbers:
        between_slices()
        names.append(name_of(number))
    return names


def _counted_from_one(seat: int | None) -> int | None:
    return None if seat is None else seat + 1
