"""A simulated Pico W on a network, and phones that use it as the page does."""

import json
import random
from urllib.parse import urlsplit

import numpy as np
import zxingcpp

from seqboard_fw.sequence.cards import is_jack

NAME, PASSWORD = "Café #2 på Østerbro", " Tr0ub4dor #3; æøå=✓ "
HEADERS = b"Host: board\r\nUser-Agent: " + b"a browser " * 40 + b"\r\n\r\n"
# As the page has them.
POLL_US = range(700_000, 1_000_000)
FIRST_TRY_US = 400_000
GIVE_UP_US = 6_000_000


def tell_network(board, name=NAME, password=PASSWORD):
    return board.send(f"wifi name_hex={name.encode().hex()} password_hex={password.encode().hex()}")


def link_once_up(board, milliseconds=30_000):
    for _ in range(milliseconds // 500):
        if link := board.send("wifi")["link"]:
            return link
        board.wait(500)
    raise AssertionError(f"the Wi-Fi did not come up: {board.send('wifi')}")


def start_at_home(board):
    board.radio.add_network(NAME, PASSWORD)
    assert tell_network(board)["ok"]
    assert board.send("wifi home")["ok"]
    return link_once_up(board)


def codes_in(picture):
    """The texts that zxing-cpp reads from a display's pixels, with dark glass around them."""
    pages = np.frombuffer(picture, np.uint8).reshape(8, 1, 128)
    pixels = np.unpackbits(pages, axis=1, bitorder="little").reshape(64, 128) * 255
    image = np.pad(np.kron(pixels, np.ones((4, 4), np.uint8)), 32)
    return [found.text for found in zxingcpp.read_barcodes(image, formats=zxingcpp.QRCode)]


def scan(board):
    board.wait(200)
    (text,) = codes_in(board.circuit.display.picture())
    return text


def request_for(link, path=""):
    return f"GET {urlsplit(link).path}{path} HTTP/1.1\r\n".encode() + HEADERS


def reply_on(connection):
    """Its status and body, or None if it was dropped."""
    if connection.state != "done" or not connection.received:
        return None
    head, _, body = bytes(connection.received).partition(b"\r\n\r\n")
    return int(head.split()[1]), body


def get(board, phone, link, path=""):
    connection = phone.connect(urlsplit(link).hostname, request_for(link, path))
    for _ in range(100):
        if connection.state in ("connecting", "open"):
            board.wait(20)
    return reply_on(connection)


class Player:
    """Takes a seat, polls, and makes random moves, all while the board's time passes."""

    def __init__(self, board, phone, link, seat, stalls=0.0, plays=True):
        """`stalls` is how often it goes deaf once it has asked."""
        self.token = self.state = None
        self.seen_at_ms = {}  # when it first heard of each position
        self.stalled = 0
        self._timeline = board.radio.timeline
        self._phone, self._link, self._seat = phone, link, seat
        self._stalls, self._plays = stalls, plays
        self._chance = random.Random(seat)
        self._patience_us = GIVE_UP_US
        self._life = self._live()
        self._go_on(None)

    def _live(self):
        """Yields a path, and is sent the reply. Or yields microseconds to wait."""
        yield self._chance.randrange(1_000_000)
        while not self.token:
            if reply := (yield f"/claim/{self._seat}/ticket{self._seat}"):
                assert reply[0] == 200
                self.token = reply[1].decode()
        while True:
            known = "/" + self.state["at"] if self.state else ""
            self._patience_us = FIRST_TRY_US
            reply = yield f"/state/{self.token}{known}"
            self._patience_us = GIVE_UP_US
            reply = reply or (yield f"/state/{self.token}{known}")
            if reply and reply[0] == 200:
                self.state = json.loads(reply[1])
                assert self.state["seat"] == self._seat
                position = self.state["at"].partition(".")[0]
                self.seen_at_ms.setdefault(position, self._timeline.now_us / 1000)
            if reply and self._plays and self.state["turn"] == self._seat:
                yield from self._move()
            yield self._chance.choice(POLL_US)

    def _move(self):
        where = f"{self.token}/{self.state['at']}"
        jacks = filter(is_jack, bytes.fromhex(self.state["hand"]))
        for more in ["", *(f"/{jack}/{first}" for jack in jacks for first in range(0, 100, 10))]:
            reply = yield f"/moves/{where}{more}"
            if not reply or reply[0] != 200:
                return
            if legal := json.loads(reply[1]):
                yield f"/play/{where}/{self._chance.choice(legal)}/0"
                return

    def _go_on(self, reply):
        wanted = self._life.send(reply)
        if isinstance(wanted, int):
            self._timeline.after(wanted, lambda: self._go_on(None))
            return
        request = request_for(self._link, wanted)
        connection = self._phone.connect(urlsplit(self._link).hostname, request)
        connection.is_stalled = self._chance.random() < self._stalls
        self.stalled += connection.is_stalled
        connection.on_end = lambda: self._go_on(reply_on(connection))
        ending = connection.forget if connection.is_stalled else connection.abort
        self._timeline.after(self._patience_us, ending)
