"""The game on a running board, with the library's types."""

from collections.abc import Callable
from contextlib import ExitStack
from typing import Any, Self

from seqboard.device.protocol_link import Refused, Reply, open_link, read_record
from seqboard.library.arguments import Value, keys_of_new, tidied, whole_number, wrong_type
from seqboard.library.game import Game, View
from seqboard.library.move import Move
from seqboard.library.refusals import AlreadyWorded
from seqboard_fw.common.rng import SEED_LIMIT
from seqboard_fw.sequence.computer import TOP_LEVEL

_MOST_SEATS = 12


class RemoteGame:
    """Arguments are checked here, so whatever the board itself refuses is Illegal."""

    def __init__(self, send: Callable[[str], Reply]) -> None:
        """`send` makes one request of the line protocol, and gives the reply whatever it is."""
        self._send = send

    def ask(self, request: str) -> Reply:
        """Any request of the line protocol."""
        if not isinstance(request, str):
            raise wrong_type("a request", "text", request)
        reply = self._send(request if request.isascii() else tidied(request))
        if reply["ok"]:
            return reply
        raise AlreadyWorded(reply.get("code", ""), reply["error"])

    def new(self, players: int = 2, **keys: Value) -> None:
        """Starts a game in place of the one on the board. Takes what `Game` takes."""
        Game(players, **keys)
        self.ask("new " + keys_of_new({"players": players, **keys}))

    def view(self, seat: int) -> View:
        return View.from_reply(self.ask(f"view {whole_number('the seat', seat, 1, _MOST_SEATS)}"))

    def legal_moves(self) -> list[Move]:
        return list(map(Move, self.ask("legal")["moves"]))

    def play(self, move: Move | str, seat: int | None = None) -> None:
        named = "" if seat is None else f" seat={whole_number('the seat', seat, 1, _MOST_SEATS)}"
        self.ask(f"play {Move(move)}{named}")

    def undo(self) -> None:
        self.ask("undo")

    def redo(self) -> None:
        self.ask("redo")

    def suggest(self, level: int = TOP_LEVEL, seed: int = 0) -> Move:
        level = whole_number("level", level, 1, TOP_LEVEL)
        seed = whole_number("seed", seed, 0, SEED_LIMIT)
        return Move(self.ask(f"go level={level} seed={seed}")["move"])

    def game(self) -> Game:
        """A copy of the game on the board, as it is now."""
        return Game.from_record(read_record(self.ask, "current"))


class UsbBoard(RemoteGame):
    """People can go on playing by touch meanwhile. Trouble with the cable raises Failure."""

    def __init__(self, port: str | None = None) -> None:
        """`port` is a serial device or a pyserial URL. Without it, the one Pico is found."""
        if not isinstance(port, str | None):
            raise wrong_type("the port", "text", port)
        self._closing = ExitStack()
        self._link = self._closing.enter_context(open_link(port))
        super().__init__(self._send_over_usb)

    def _send_over_usb(self, request: str) -> dict[str, Any]:
        try:
            return self._link.ask(request)
        except Refused as refusal:
            return {"ok": False, "error": str(refusal), "code": refusal.code}

    def close(self) -> None:
        self._closing.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
