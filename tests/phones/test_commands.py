"""`seqboard sim --phones` and `seqboard phones`, run as a person runs them."""

import json
import os
import select
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from urllib.request import ProxyHandler, build_opener

import pytest
import zxingcpp
from PIL import Image

from seqboard.cli import INTERRUPTED, main
from support.phones import ServedBoard

LOOPBACK = "127.0.0.1:0"
ALMOST_WON = "new first=1 goal=1 b=b1,c1 hand1=4s,5s hand2=9d,8d"


@contextmanager
def running(*words):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    environment = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    with subprocess.Popen(
        [sys.executable, "-m", "seqboard", *words],
        env=environment | {"PYTHONUTF8": "1"},
        encoding="utf-8",
        # A shell's background job, as in CI, would pass on that Ctrl-C is to be ignored.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        **pipes,
    ) as process:
        try:
            process.link = process.stdout.readline().strip()
            assert process.link.startswith("http://127.0.0.1:"), process.stderr.read()
            yield process
        finally:
            process.kill()


def interrupt(process):
    """Returns what it has told the person."""
    process.send_signal(signal.SIGINT)
    assert process.wait(60) == INTERRUPTED
    return process.stderr.read()


def fetch(url):
    with build_opener(ProxyHandler({})).open(url, timeout=60) as reply:
        return reply.read().decode()


def scanned(terminal):
    """Light characters on a dark terminal, two modules to each."""
    lines = [line for line in terminal.splitlines() if line.startswith("█")]
    halves = [[255 * (sign in lit) for sign in line] for line in lines for lit in ("█▀", "█▄")]
    picture = Image.frombytes("L", (len(lines[0]), len(halves)), b"".join(map(bytes, halves)))
    return zxingcpp.read_barcode(picture.resize((6 * picture.width, 6 * picture.height), 0)).text


def test_the_simulator_prints_its_link_at_once_and_takes_commands_meanwhile():
    with running("sim", "--headless", "--phones", LOOPBACK) as sim:
        sim.stdin.write(f"dance\nsend {ALMOST_WON}\n")
        sim.stdin.flush()
        assert json.loads(sim.stdout.readline()) == {"ok": True}
        token = fetch(sim.link + "/claim/1/ticket")
        assert json.loads(fetch(f"{sim.link}/state/{token}"))["hand"] == "2120"
        told = interrupt(sim)
    assert scanned(told) == sim.link
    assert "unknown command 'dance'" in told
    assert "Traceback" not in told


def test_a_seed_decides_the_deal_and_neither_the_code_nor_a_token(tmp_path):
    script, secrets, deals = tmp_path / "table.txt", set(), set()
    script.write_text("send new players=4\n", encoding="utf-8")
    for window in ([], ["--headless"]):
        with running(
            "sim", "--seed", "1", "--script", script, "--phones", LOOPBACK, *window
        ) as sim:
            sim.stdout.readline()
            token = fetch(sim.link + "/claim/0/ticket")
            secrets |= {token, sim.link[-8:]}
            deals.add(json.loads(fetch(f"{sim.link}/state/{token}"))["hand"])
    assert (len(secrets), len(deals)) == (4, 1)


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


def test_the_relay_says_when_there_is_no_board(tmp_path, capsys):
    assert main(["phones", LOOPBACK, "--port", str(tmp_path / "none")]) == 1
    assert "there is no port" in capsys.readouterr().err
