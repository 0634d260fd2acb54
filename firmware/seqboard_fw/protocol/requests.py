"""The line protocol: one line of text in, one line of JSON out. See docs/protocol.md."""

import json

from micropython import const

from seqboard_fw.common.errors import Illegal, Malformed, Refusal
from seqboard_fw.common.rng import SEED_LIMIT
from seqboard_fw.common.words import (
    LINE_LIMIT,
    expect_nothing,
    first_word,
    number,
    pairs,
    quoted,
    tidy,
)
from seqboard_fw.sequence.board import SIDE_LETTERS
from seqboard_fw.sequence.cards import card_name
from seqboard_fw.sequence.game import DRAWN, Game
from seqboard_fw.sequence.moves import PASS
from seqboard_fw.sequence.options import Options
from seqboard_fw.sequence.read_notation import read_cell, read_move
from seqboard_fw.sequence.view import View
from seqboard_fw.sequence.write_notation import five_name, move_name
from seqboard_fw.session.session import Session
from seqboard_fw.session.settings import KEYS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Reply = dict[str, object]

_ITEMS_A_PART = const(20)


def encode(value: object) -> str:
    """JSON with sorted keys. MicroPython's dictionaries keep no order of their own."""
    return "".join(_json_parts(value, []))


def _json_parts(value: object, parts: list[str]) -> list[str]:
    """Short ones, since a crowded heap has few gaps for a long reply."""
    if isinstance(value, list) and len(value) > _ITEMS_A_PART:
        for start in range(0, len(value), _ITEMS_A_PART):
            parts.append(", " if start else "[")
            parts.append(json.dumps(value[start : start + _ITEMS_A_PART])[1:-1])
        parts.append("]")
        return parts
    if not isinstance(value, dict) or not value:
        parts.append(json.dumps(value))
        return parts
    for index, key in enumerate(sorted(value)):
        parts.append((", " if index else "{") + f'"{key}": ')
        _json_parts(value[key], parts)
    parts.append("}")
    return parts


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
        moves=[move_name(move) for move in view.legal_moves()],
        may_draw=_counted_from_one(view.may_draw),
        move_count=view.move_count(),
        latest_moves=[move_name(move) for move in view.history],
    )


def _seen_by_all(view: View) -> "Reply":
    board = view.board
    marks = "".join([(SIDE_LETTERS + ".*")[board.holder(cell)] for cell in range(100)])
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


def _card_names(cards: bytes) -> list[str]:
    return [card_name(card) for card in cards]


def _counted_from_one(seat: int | None) -> int | None:
    return None if seat is None else seat + 1


class Protocol:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.between_slices: Callable[[], None] | None = None  # of the computer's thinking
        # Each takes the rest of its line. A board adds requests of its own.
        self._requests: dict[str, Callable[[str], Reply | None]] = {
            "new": session.new_game,
            "state": self._state,
            "view": self._view,
            "legal": self._legal,
            "play": self._play,
            "undo": self._undo,
            "redo": self._redo,
            "correct": self._correct,
            "score": self._score,
            "go": self._go,
            "lastwill": self._last_will,
            "config": self._config,
        }

    def answer(self, line: bytes, room: int = LINE_LIMIT) -> str:
        """A board with a small heap has `room` for less than a line may hold."""
        return "".join(self.answer_in_parts(line, room))

    def answer_in_parts(self, line: bytes, room: int) -> list[str]:
        try:
            if room < LINE_LIMIT and len(line) > room:
                raise Malformed("line_too_full", room=room)
            name, rest = first_word(tidy(line))  # apart, so that this copy of the line is freed
            reply = self._dispatch(name, rest) or {}
            reply["ok"] = True
        except Refusal as refusal:
            reply = {"ok": False, "error": str(refusal), "code": refusal.code}
        return _json_parts(reply, [])

    def _dispatch(self, name: str, rest: str) -> "Reply | None":
        if not name:
            return None
        if name not in self._requests:
            known = ", ".join(sorted(self._requests))
            raise Malformed("unknown_request", text=quoted(name), known=known)
        return self._requests[name](rest)

    def _state(self, rest: str) -> "Reply":
        expect_nothing(rest)
        return game_state(self._session.current_game())

    def _view(self, rest: str) -> "Reply":
        return view_state(self._session.current_game().view(self._read_seat(rest)))

    def _read_seat(self, text: str) -> int:
        return number("the seat", text, 1, self._session.current_game().options.players) - 1

    def _legal(self, rest: str) -> "Reply":
        expect_nothing(rest)
        return {"moves": [move_name(move) for move in self._session.current_game().legal_moves()]}

    def _play(self, rest: str) -> None:
        move, is_named, seat = rest.partition(" seat=")
        self._session.play(read_move(move), self._read_seat(seat.strip()) if is_named else None)

    def _undo(self, rest: str) -> None:
        expect_nothing(rest)
        self._session.undo()

    def _redo(self, rest: str) -> None:
        expect_nothing(rest)
        self._session.redo()

    def _correct(self, rest: str) -> None:
        origin, target = first_word(rest)
        if not target:
            raise Malformed("two_cells_needed")
        self._session.correct(read_cell(origin), read_cell(target))

    def _score(self, rest: str) -> "Reply":
        from seqboard_fw.session.score import score_state

        session = self._session
        if rest not in ("", "reset"):
            raise Malformed("only_reset", text=quoted(rest))
        if rest and session.game:
            session.reset_score()
        return score_state(session.game or Game(Options("")))

    def _go(self, rest: str) -> "Reply":
        given = pairs(rest, ("level", "seed"))  # first, while a small heap has room for the text
        from seqboard_fw.sequence import computer

        level = number("level", given.get("level", str(computer.TOP_LEVEL)), 1, computer.TOP_LEVEL)
        seed = number("seed", given.get("seed", "0"), 0, SEED_LIMIT)
        game = self._session.current_game()
        if not game.can_go_on():
            game.check(game.turn, PASS)  # raises, with the reason
        return {"move": move_name(computer.choose(game, level, seed, self.between_slices))}

    def _last_will(self, text: str) -> "Reply | None":
        from seqboard_fw.last_will.order import PlayerOrder, from_record

        session = self._session
        verb, rest = first_word(text)
        if verb == "new":
            session.show_last_will(PlayerOrder(rest, session.new_seed()).record())
            return None
        if not session.last_will:
            raise Illegal("no_last_will")
        order = from_record(session.last_will)
        if verb == "state":
            expect_nothing(rest)
            return order.state()
        if verb == "end":
            expect_nothing(rest)
            session.show_last_will([])
        else:
            order.play(text)
            session.show_last_will(order.record())
        return None

    def _config(self, rest: str) -> "Reply":
        settings = self._session.settings
        settings.change(rest)
        return {"settings": {key: settings[key] for key in KEYS}}
