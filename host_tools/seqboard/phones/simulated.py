"""Phones at the simulated board. They come in through its USB port, as they would at a real one."""

import json
import os
import time
from contextlib import suppress
from typing import Any

from seqboard.phones.relay import Relay
from seqboard.phones.server import Server
from seqboard_base.errors import Failure
from seqboard_sim.board import SimulatedBoard

_REPLY_MS = 3000
_LOOK_EVERY_MS = 2000
_LINGER_SECONDS = 0.005  # for the next request of a page that is loading
_BUSIEST_SECONDS = 0.015  # of each step, so that a flood holds up neither lights nor pads


class Silent(Failure):
    """The board is restarting, or has stopped."""


class SimulatedPhones:
    def __init__(self, board: SimulatedBoard, server: Server) -> None:
        self._board = board
        self._server = server
        self.relay = Relay(server.address)
        self.relay.start(self._ask)
        self._stepped_at = time.monotonic()
        self._stepped_at_ms = self._looked_at_ms = board.now_ms

    def step(self) -> None:
        """Answers phones until the wall clock has caught up with the board's."""
        board = self._board
        due = self._stepped_at + (board.now_ms - self._stepped_at_ms) / 1000
        latest = max(due, time.monotonic() + _BUSIEST_SECONDS)
        with suppress(Silent):
            if board.now_ms - self._looked_at_ms >= _LOOK_EVERY_MS:
                self._looked_at_ms = board.now_ms
                self.relay.look_after_board()
            linger = 0.0
            while self._server.answer_one(self.relay.answer, max(due - time.monotonic(), linger)):
                linger = _LINGER_SECONDS
                if time.monotonic() > latest:
                    break
        self._stepped_at, self._stepped_at_ms = time.monotonic(), board.now_ms

    def _ask(self, request: str) -> dict[str, Any]:
        """Unlike `send`, this waits for no frame of the window."""
        board = self._board
        printed = bytes(board.received)  # by one's own firmware, and yet to be passed on
        board.received.clear()
        board.write(request.encode() + b"\n")
        # `--seed` must not decide the code or a token, and a claim must not change the next deal.
        chance = board.processor.random
        seeded = chance.getstate()
        chance.seed(os.urandom(32))
        try:
            for _ in range(_REPLY_MS):
                board.processor.run(1000)
                for line in board.received.splitlines(keepends=True):
                    if line.startswith(b"{") and line.endswith(b"}\n"):
                        printed += board.received.replace(line, b"")
                        return _accepted(json.loads(line))
            raise Silent("the simulated board does not answer")
        finally:
            chance.setstate(seeded)
            board.received[:] = printed


def _accepted(reply: dict[str, Any]) -> dict[str, Any]:
    if not reply["ok"]:
        raise Silent(f"the simulated board cannot serve phones: {reply['error']}")
    return reply
