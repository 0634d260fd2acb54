"""Twelve phones play through the Pico W's server, on a MicroPython that has no radio.

`socket` and `network` are the classes below, which hand over bytes that are ready in memory. So
the server, the handler and the loop are real, and the time of lwIP and the radio is left out.
"""

import gc
import io
import json
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from seqboard_fw.runtime.guard import Guard
    from seqboard_fw.runtime.loop import Loop

SEATS = 12
POLL_MS = 850
HEADERS = b" HTTP/1.1\r\nUser-Agent: " + b"x" * 400 + b"\r\n\r\n"
POLL_REQUEST = 3  # of a stream's `ioctl`


class Connection:
    replies = 0  # on all of them

    def __init__(self, path: str) -> None:
        self._request = io.BytesIO(b"GET " + path.encode() + HEADERS)
        self.reply = b""
        self.is_open = True

    def readinto(self, buffer: bytearray) -> int | None:
        return self._request.readinto(buffer) or None

    def write(self, data: bytes) -> None:
        self.reply = data
        Connection.replies += 1

    def close(self) -> None:
        self.is_open = False


class Air(io.IOBase):  # type: ignore[misc,name-defined,unused-ignore]
    """Both modules, the radio and the listening socket."""

    SOL_SOCKET = SO_REUSEADDR = AP_IF = STA_IF = 1

    def __init__(self) -> None:
        self.waiting: list[Connection] = []
        self.phones_bytes = 0  # of heap, which real phones would not take
        modules: Any = sys.modules
        modules["socket"] = modules["network"] = self

    def socket(self, *_: object, **__: object) -> "Air":
        return self

    WLAN = config = active = setblocking = setsockopt = bind = listen = socket

    def status(self) -> int:
        return 3

    def ifconfig(self) -> tuple[str]:
        return ("192.168.4.1",)

    def ioctl(self, request: int, events: int) -> int:
        return (events if self.waiting else 0) if request == POLL_REQUEST else -1

    def accept(self) -> tuple[Connection]:
        return (self.waiting.pop(0),)


def play(air: Air, loop: "Loop", moves: int, step: "Callable[[], None]") -> int:
    """Until so many moves are made, or the game ends. Returns the number of replies."""
    from seqboard_fw.hardware import pins
    from seqboard_fw.phones.wifi_control import switch
    from seqboard_fw.sequence.cards import is_jack

    pins.HAS_RADIO = True
    if not loop.app.wifi:
        switch(loop.app, "own")
    del switch
    game, app = loop.session.current_game(), loop.app
    assert app.phones
    assert app.wifi
    while app.wifi.state:
        loop.step()
    code = app.phones.code

    def ask(*words: object) -> "Any":
        connection = Connection("/".join(["", code] + [str(word) for word in words]))
        air.waiting.append(connection)
        while connection.is_open:
            yield
        assert connection.reply, "a request was dropped"
        body = connection.reply.partition(b"\r\n\r\n")[2]
        return body.decode() if connection.reply[9:12] == b"200" else ""

    def phone(seat: int, token: str) -> "Iterator[None]":
        stamp, due = "0", time.ticks_add(time.ticks_ms(), seat * POLL_MS // SEATS)
        while True:
            while time.ticks_diff(time.ticks_ms(), due) < 0:
                yield
            stamp = (yield from ask("state", token, stamp))[7:40].partition('"')[0] or stamp
            if game.turn == seat:
                legal = yield from ask("moves", token, stamp)
                for card in game.hand_of(seat):  # the page asks about each jack
                    for first in range(0, 100 if is_jack(card) else 0, 10):
                        more = yield from ask("moves", token, stamp, card, first)
                        legal = legal if len(legal) > 2 else more
                if len(legal) > 2:
                    yield from ask("play", token, stamp, json.loads(legal)[0], 0)
            due = time.ticks_add(time.ticks_ms(), POLL_MS)

    def join(seat: int) -> "Iterator[None]":
        tokens[seat] = yield from ask("claim", seat, "ticket")

    tokens: dict[int, str] = {}
    for seat in range(SEATS):
        for _ in () if game.options.is_computer(seat) else join(seat):
            loop.step()
    gc.collect()
    before = gc.mem_alloc()
    phones = [phone(seat, token) for seat, token in sorted(tokens.items())]
    air.phones_bytes = gc.mem_alloc() - before
    last = len(game.history) + moves
    while game.can_go_on() and len(game.history) < last:
        for each in phones:
            next(each)
        step()
    return Connection.replies


def measure(moves: int) -> dict[str, float]:
    """Of the game that is saved."""
    air = Air()
    gc.threshold(40_000)  # as main.py does
    from seqboard_fw.hardware.devices import Devices
    from seqboard_fw.runtime.guard import Guard
    from seqboard_fw.runtime.loop import Loop

    longest = {"step": 0.0, "qr_code": 0.0}
    answering: list[float] = []

    def run(guard: "Guard") -> None:
        loop = Loop(Devices(), guard)

        def step() -> None:
            replies, started = Connection.replies, time.ticks_us()
            loop.step()
            took = time.ticks_diff(time.ticks_us(), started) / 1000
            longest["step"] = max(longest["step"], took)
            if Connection.replies != replies:
                answering.append(took)

        play(air, loop, moves, step)

    Guard().run(run)
    from seqboard_fw.screens.phones import qr_code

    gc.collect()
    started = time.ticks_us()
    for _ in qr_code.draw(b"\xff" * qr_code.LIMIT, bytearray(1024)):
        took = time.ticks_diff(time.ticks_us(), started) / 1000
        longest["qr_code"] = max(longest["qr_code"], took)
        started = time.ticks_us()
    answering.sort()
    return dict(longest, answer=answering[-1], usual=answering[len(answering) // 2])
