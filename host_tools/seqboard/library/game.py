"""A game of Sequence, on the engine that the board runs."""

import copy
import re
import secrets
from collections.abc import Iterable
from typing import Any, Self

from seqboard.library.arguments import Value, keys_of_new, whole_number, wrong_type
from seqboard.library.move import Move, pack, unpack
from seqboard.library.view import View, diagram, progress
from seqboard_fw.common.errors import Illegal, Malformed
from seqboard_fw.common.rng import SEED_LIMIT
from seqboard_fw.protocol.requests import game_state, result_name, view_state
from seqboard_fw.sequence import computer
from seqboard_fw.sequence import game as engine
from seqboard_fw.sequence.moves import PASS
from seqboard_fw.sequence.options import Options
from seqboard_fw.sequence.record import game_from
from seqboard_fw.sequence.write_notation import record_lines

RECORD_LIMIT = 1024 * 1024  # characters


class Game:
    """Seats count from 1, and the sides are `b`, `g` and `r`. A refusal changes nothing."""

    def __init__(self, players: int = 2, **keys: Value) -> None:
        """Takes the keys of the protocol's `new`. Without a `seed`, every deal differs."""
        text = keys_of_new({"players": players, **keys})
        self._engine = engine.Game(Options(text, secrets.randbits(30)))

    @classmethod
    def from_record(cls, record: str | bytes | Iterable[str]) -> Self:
        """Plays a record through: its text, or its lines."""
        game = cls.__new__(cls)
        game._engine = game_from(_lines_of(record))
        return game

    def record(self) -> str:
        """The `new` line and then one move a line. It has the seed, and so every secret."""
        return "".join(f"{line}\n" for line in record_lines(self._engine))

    def copy(self) -> Self:
        """The same game, with the same cards to come, to play on apart from this one."""
        return copy.deepcopy(self)

    __copy__ = copy

    # Moves.

    def legal_moves(self) -> list[Move]:
        """Each once, without a choice of fives and without penalties."""
        return list(map(unpack, self._engine.legal_moves()))

    def is_legal(self, move: Move | str, seat: int | None = None) -> bool:
        try:
            packed = pack(move)
            self._engine.check(self._mover(packed, seat), packed)
        except Illegal:
            return False
        return True

    def play(self, move: Move | str, seat: int | None = None) -> Move:
        """With a `seat`, the move must be that seat's to make. Returns it as it is recorded."""
        packed = pack(move)
        self._engine.play(packed, self._mover(packed, seat))
        return unpack(self._engine.history[-1])

    def undo(self) -> Move:
        """Takes the last move back, with any card that it drew, and returns it."""
        last = self._engine.history[-1:]
        self._engine.undo()
        return unpack(last[0])

    def suggest(self, level: int = computer.TOP_LEVEL, seed: int = 0) -> Move:
        """The computer's choice, not played. It sees only its seat's view."""
        level = whole_number("level", level, 1, computer.TOP_LEVEL)
        seed = whole_number("seed", seed, 0, SEED_LIMIT)
        if self.is_over:
            self._engine.check(self._engine.turn, PASS)  # raises, with the reason
        return unpack(computer.choose(self._engine, level, seed))

    def _mover(self, packed: int, seat: int | None) -> int:
        return self._engine.seat_for(packed) if seat is None else self._index_of(seat)

    def _index_of(self, seat: int) -> int:
        return whole_number("the seat", seat, 1, self.players) - 1

    # What there is to see.

    def view(self, seat: int) -> View:
        return View.from_reply(view_state(self._engine.view(self._index_of(seat))))

    def state(self) -> dict[str, Any]:
        """As the protocol's `state`: the board, the sequences, every hand and the rest."""
        return game_state(self._engine)

    @property
    def players(self) -> int:
        return self._engine.options.players

    @property
    def sides(self) -> int:
        return self._engine.options.sides

    @property
    def seed(self) -> int:
        return self._engine.options.seed

    @property
    def turn(self) -> int:
        return self._engine.turn + 1

    @property
    def result(self) -> str | None:
        """The side that has won, or "draw"."""
        return result_name(self._engine.result)

    @property
    def is_over(self) -> bool:
        """It has a result, or has reached the limit of 4,000 moves."""
        return not self._engine.can_go_on()

    @property
    def history(self) -> list[Move]:
        return list(map(unpack, self._engine.history))

    @property
    def board(self) -> list[str]:
        return list(self.state()["board"])

    def __eq__(self, other: object) -> bool:
        return self.record() == other.record() if isinstance(other, Game) else NotImplemented

    def __str__(self) -> str:
        return diagram(self.board)

    def __repr__(self) -> str:
        table = f"{self.players} players, seed {self.seed}"
        return f"<Game of {table}: move {len(self.history)}, {progress(self.turn, self.result)}>"


def _lines_of(record: object) -> list[bytes]:
    if isinstance(record, bytes):
        record = record[: RECORD_LIMIT + 1].decode(errors="replace")
    if not isinstance(record, Iterable):
        raise wrong_type("a record", "its text or its lines", record)
    text = record if isinstance(record, str) else _joined(record)
    if len(text) > RECORD_LIMIT:
        raise Malformed(f"a record has at most {RECORD_LIMIT} characters")
    return re.split(rb"\r\n|\r|\n", text.encode(errors="replace"))


def _joined(lines: Iterable[object]) -> str:
    """Stops soon after the limit, however many lines there are."""
    parts, length = [], 0
    for line in lines:
        if not isinstance(line, str):
            raise wrong_type("a line of a record", "text", line)
        parts.append(line.rstrip("\r\n") + "\n")
        length += len(parts[-1])
        if length > RECORD_LIMIT:
            break
    return "".join(parts)
