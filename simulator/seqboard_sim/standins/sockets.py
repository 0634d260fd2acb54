"""The `socket` module of a Pico W, as far as a TCP server that never waits can use it."""

import errno
from collections.abc import Callable
from functools import partial
from types import SimpleNamespace

from seqboard_sim.standins.console import POLLIN, POLLOUT
from seqboard_sim.standins.runtime import Runtime
from seqboard_sim.wifi.tcp import SEGMENT_BYTES, WINDOW_BYTES, Link, Listener, Tcp

_SOL_SOCKET, _SO_REUSEADDR, _SO_CALLBACK = 1, 4, 20
_PACKET_US = 300
_EMPTY_ACCEPT_US = 1000
# A write that finds the send memory full tries again and again, even on a non-blocking socket.
_WRITE_TRIES, _BETWEEN_TRIES_US = 200, 50_000


class LongReply(Exception):
    """More than a segment on one connection. It would block only once some phones stall."""


class Socket:
    def __init__(self, runtime: Runtime, tcp: Tcp, link: Link | None = None) -> None:
        self._runtime = runtime
        self._tcp = tcp
        self._link = link
        self._listener: Listener | None = None
        self._port = 0
        self._is_blocking = link is None  # only a non-blocking listener can accept
        self._callback: Callable[[Socket], None] | None = None

    def setblocking(self, is_blocking: bool) -> None:
        self._is_blocking = is_blocking

    def setsockopt(self, level: int, option: int, value: object) -> None:
        if option == _SO_CALLBACK and (value is None or callable(value)):
            self._callback = value
        elif (level, option) != (_SOL_SOCKET, _SO_REUSEADDR):
            raise NotImplementedError(f"the simulator has no model of socket option {option}")

    def bind(self, address: tuple[str, int]) -> None:
        self._runtime.spend()
        if address[1] in self._tcp.listeners:
            raise OSError(errno.EADDRINUSE, "address in use")
        self._port = address[1]

    def listen(self, backlog: int = 2) -> None:
        self._runtime.spend()
        self._listener = self._tcp.listeners[self._port] = Listener(backlog)
        self._listener.on_connection = self._call_back

    def _call_back(self) -> None:
        if self._callback:
            self._runtime.schedule(partial(self._callback, self))

    def accept(self) -> tuple["Socket", tuple[str, int]]:
        self._begin(_PACKET_US)
        if self._listener is None:
            raise OSError(errno.EBADF, "not listening")
        if not self._listener.waiting:
            self._runtime.spend(_EMPTY_ACCEPT_US)
            raise OSError(errno.EAGAIN, "nobody is waiting")
        link = self._listener.waiting.popleft()
        link.accept()
        return Socket(self._runtime, self._tcp, link), (link.address, 0)

    def readinto(self, buffer: bytearray) -> int | None:
        self._begin()
        link = self._open_link()
        if not link.unread:
            return 0 if link.has_ended else None
        data = link.read(len(buffer))
        buffer[: len(data)] = data
        return len(data)

    def write(self, data: bytes) -> int:
        self._begin(_PACKET_US)
        data = bytes(data[:WINDOW_BYTES])
        if (total := self._open_link().written + len(data)) > SEGMENT_BYTES:
            cause = f"a reply of {total} bytes, where over {SEGMENT_BYTES} can block for 10 s"
            self._runtime.processor.errors.append(LongReply(cause))
        for _ in range(_WRITE_TRIES):
            if self._open_link().try_to_write(data):
                return len(data)
            self._runtime.sleep(_BETWEEN_TRIES_US)
        raise OSError(errno.ENOMEM, "the send memory is full")

    def close(self) -> None:
        self._runtime.spend(_PACKET_US)
        if self._listener:
            self._tcp.close_listener(self._port)
        if self._link:
            self._link.close()
        self._listener = self._link = self._callback = None

    def readiness(self) -> int:
        self._runtime.spend()
        if link := self._link:
            return POLLOUT | (POLLIN if link.unread or link.has_ended else 0)
        return POLLIN if self._listener and self._listener.waiting else 0

    def _begin(self, microseconds: int = 50) -> None:
        if self._is_blocking:
            raise ValueError("a blocking socket would stop the lights and the pads")
        self._runtime.spend(microseconds)

    def _open_link(self) -> Link:
        if self._link is None:
            raise OSError(errno.EBADF, "not connected")
        if self._link.is_reset:
            raise OSError(errno.ECONNRESET, "reset by the phone")
        return self._link


def build(runtime: Runtime, tcp: Tcp) -> SimpleNamespace:
    return SimpleNamespace(
        socket=partial(Socket, runtime, tcp), SOL_SOCKET=_SOL_SOCKET, SO_REUSEADDR=_SO_REUSEADDR
    )
