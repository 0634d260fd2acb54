"""HTTP for the phones on a Pico W: one short reply a connection, and never a wait."""

import select
import time

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_PORT = const(80)
_CONNECTIONS = const(5)  # all that lwIP has
# One segment. Five longer replies to phones that have stalled make a write block for 10 s.
_LONGEST_REPLY = const(800)
_LONGEST_LINE = const(256)  # the request's first
_LONGEST_REQUEST = const(4096)  # with its headers, where cookies may be
_PATIENCE_MS = const(2000)
_CROWDED_PATIENCE_MS = const(400)  # lwIP itself may hold a request back for 250
_ON_CONNECTION = const(20)  # MicroPython's own socket option


class _Client:
    def __init__(self, connection: "Any") -> None:
        self.socket = connection
        self.since = time.ticks_ms()
        self.request = b""  # its start and its last bytes
        self.length = 0


class PhoneServer:
    def __init__(self, answer: "Callable[[bytes], bytes]") -> None:
        """`answer` gives the whole reply to the GET of a path."""
        import socket  # type: ignore[import-not-found]  # which only a Pico W has

        self._answer = answer
        self._clients: list[_Client] = []  # the next to have its turn is first
        self._buffer = bytearray(_LONGEST_LINE)
        self._input = select.poll()
        self.socket = listener = socket.socket()
        listener.setblocking(False)
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind(("0.0.0.0", _PORT))
        listener.listen(_CONNECTIONS)
        self._input.register(listener, select.POLLIN)
        listener.setsockopt(socket.SOL_SOCKET, _ON_CONNECTION, self._accept)

    def _accept(self, listener: "Any") -> None:
        """Also called in the middle of other code, as soon as a phone connects.

        A request that arrives before this is held back for up to 250 ms, in a connection that
        another phone could use.
        """
        if len(self._clients) < _CONNECTIONS:
            try:
                self._clients.append(_Client(listener.accept()[0]))  # non-blocking, as it is
            except (OSError, RuntimeError):  # the last when the stack is full
                pass

    def serve(self) -> bool:
        """Gives one client its turn, and says if it had sent anything. Idle, allocates nothing."""
        for _ in self._input.ipoll(0):
            self._accept(self.socket)
        return bool(self._clients) and self._take_turns()

    def _take_turns(self) -> bool:
        clients = self._clients
        patience = _PATIENCE_MS if len(clients) < _CONNECTIONS - 1 else _CROWDED_PATIENCE_MS
        for _ in range(len(clients)):
            client = clients[0]
            before = client.length
            try:
                is_over = self._read(client)
            except OSError:  # the phone will ask again
                is_over = True
            if is_over or time.ticks_diff(time.ticks_ms(), client.since) > patience:
                clients.pop(0).socket.close()
                return True
            clients.append(clients.pop(0))
            if client.length != before:
                return True
        return False

    def _read(self, client: _Client) -> bool:
        """Says whether it is done with. Closing before the headers' end would lose the reply."""
        for _ in range(4):
            count = client.socket.readinto(self._buffer)
            if not count:
                return count is not None
            request = client.request + self._buffer[:count]
            client.length += count
            if client.length > _LONGEST_REQUEST or not b"GET /".startswith(request[:5]):
                return True
            if b"\r\n\r\n" in request:
                self._reply(client, request[: request.find(b"\r\n")])
                return True
            is_long = len(request) > _LONGEST_LINE + 4
            client.request = request[:_LONGEST_LINE] + b" " + request[-3:] if is_long else request
        return False

    def _reply(self, client: _Client, line: bytes) -> None:
        end = line.find(b" ", 4)
        if len(line) < _LONGEST_LINE and line[end:-1] == b" HTTP/1.":
            reply = self._answer(line[4:end])
            if len(reply) <= _LONGEST_REPLY:
                client.socket.write(reply)

    def close(self) -> None:
        self.socket.close()
        while self._clients:
            self._clients.pop().socket.close()
