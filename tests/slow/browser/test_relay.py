"""`seqboard phones` between a page in Chromium and a board on USB."""

import select
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from support.phone_commands import ALMOST_WON, LOOPBACK, interrupt, running, scanned
from support.phones import ServedBoard


class Cable:
    """A served board's USB port as a socket, which can be pulled out."""

    def __init__(self, table: ServedBoard):
        self._table, self._clients, self._is_over = table, [], False
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = f"socket://127.0.0.1:{self._listener.getsockname()[1]}"
        self._pool = ThreadPoolExecutor()
        self._carrying = self._pool.submit(self._carry)

    def _carry(self):
        while not self._is_over:
            for ready in select.select([self._listener, *self._clients], [], [], 0.05)[0]:
                if ready is self._listener:
                    self._clients.append(ready.accept()[0])
                    continue
                with suppress(OSError):
                    if data := ready.recv(4096):
                        ready.sendall(self._table.do(lambda board, data=data: _answer(board, data)))
                        continue
                self._clients.remove(ready)
                ready.close()

    def pull(self):
        for client in self._clients[:]:
            client.shutdown(socket.SHUT_RDWR)

    def close(self):
        self._is_over = True
        self._carrying.result()
        for each in (self._listener, *self._clients):
            each.close()


def _answer(board, data):
    board.received.clear()
    board.write(data)
    while board.unsent or (data.endswith(b"\r") and not board.received.endswith(b"}\n")):
        board.wait(2)
    return bytes(board.received)


@pytest.fixture
def cable(table):
    table.send("phones end")
    plugged = Cable(table)
    yield plugged
    plugged.close()


def test_a_phone_plays_through_the_relay_and_through_a_power_cut(table, cable, open_page):
    table.send(ALMOST_WON)
    with running("phones", LOOPBACK, "--port", cable.port) as relay:
        page = open_page(relay.link)
        page.sit(1)
        assert table.send("phones") == {"ok": True, "link": relay.link, "seats": [1]}
        page.tap_cell("d1")
        page.press("Play 4♠")
        table.do(lambda board: (board.wait(200), board.power_cycle(), cable.pull()))
        page.shows("No contact with the board")
        table.send("play 9d@f10")
        page.shows("Seat 2 (Green): 9♦")
        page.tap_cell("e1")
        page.press("Play 5♠")
        page.shows("Your side wins!")
        told = interrupt(relay)
    assert scanned(told) == relay.link
    assert told.count("Waiting for the board: it is unplugged") == 1
    assert table.send("phones")["link"] is None

    with running("phones", LOOPBACK, "--port", cable.port) as again:
        assert (again.link[-8:], table.send("phones")["seats"]) == (relay.link[-8:], [1])
    with running("phones", LOOPBACK, "--port", cable.port, "--new") as fresh:
        assert fresh.link[-8:] != relay.link[-8:]
        assert table.send("phones")["seats"] == []
