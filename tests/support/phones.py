"""Phones at a simulated board: bare ones that make requests, and pages in a real browser."""

import base64
import json
import shutil
import threading
from concurrent.futures import Future
from contextlib import contextmanager
from queue import SimpleQueue

from seqboard.phones.address import Address
from seqboard.phones.server import Server
from seqboard.phones.simulated import SimulatedPhones
from seqboard_sim.board import SimulatedBoard

REPLY_LIMIT = 800
CHROMIUM = shutil.which("chromium-headless-shell") or shutil.which("chromium")


def parsed(reply):
    """The status and the body of a reply, which must be whole and fit a Pico W's segment."""
    head, body = reply.split(b"\r\n\r\n", 1)
    assert len(reply) <= REPLY_LIMIT
    assert b"\r\nContent-Length: %d\r\n" % len(body) in head + b"\r\n"
    return int(head.split()[1]), body


def app_of(board):
    return board.processor.main_variable("loop").app


def loaded(board):
    """The names of the modules in the firmware's own `sys.modules`."""
    builtins = board.processor.main_variable("loop").step.__builtins__
    return " ".join(builtins["__import__"]("sys").modules)


class Phone:
    """Takes the seat, counted from 0, if one is given."""

    def __init__(self, board, seat=None):
        self.board, self.token = board, "0"
        self.code = board.send("phones on 127.0.0.1")["link"].rpartition("/")[2]
        if seat is not None:
            status, token = self.get("claim", seat, "ticket")
            assert status == 200
            self.token = token.decode()

    def get(self, *words):
        path = "/".join(map(str, ["", self.code, *words]))
        return parsed(base64.b64decode(self.board.send("phone " + path)["http"]))

    def state(self):
        return json.loads(self.get("state", self.token)[1])

    def do(self, verb, *numbers, at=None):
        return self.get(verb, self.token, at or self.state()["at"], *numbers)


class ServedBoard:
    """A board behind the real server, in a thread. Its time passes only for requests and calls."""

    def __init__(self, **keywords):
        self._keywords = keywords
        self.watch = lambda answer, path: answer(path)  # stands between the server and the relay
        self._calls = SimpleQueue()
        self._failure = None
        self._thread = threading.Thread(target=self._run)
        self._thread.start()
        self.link = self.do(lambda _: self.relay.link)

    def do(self, act):
        """Calls `act` with the board, between two requests."""
        outcome = Future()
        self._calls.put((act, outcome))
        return outcome.result(timeout=60)

    def send(self, line):
        reply = self.do(lambda board: board.send(line))
        assert reply["ok"], reply
        return reply

    def close(self):
        self._calls.put(None)
        self._thread.join()
        if self._failure:
            raise self._failure

    def _run(self):
        with SimulatedBoard(**self._keywords) as board, Server(Address("127.0.0.1", 0)) as server:
            self.board, self.relay = board, SimulatedPhones(board, server).relay
            while True:
                try:
                    server.answer_one(lambda path: self.watch(self.relay.answer, path), 0.005)
                except Exception as error:
                    self._failure = self._failure or error
                if not self._calls.empty():
                    if not (call := self._calls.get()):
                        return
                    try:
                        call[1].set_result(call[0](board))
                    except Exception as error:
                        call[1].set_exception(error)


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=["--no-proxy-server"])


class Page:
    """A phone's browser, 360 pixels wide. Every wait is for something to show."""

    def __init__(self, browser, link, height=680, **settings):
        self.context = browser.new_context(
            viewport={"width": 360, "height": height}, reduced_motion="reduce", **settings
        )
        self.page = page = self.context.new_page()
        page.set_default_timeout(60_000)  # only a failure waits this long
        self.errors, self.requests = [], []
        page.on("pageerror", lambda error: self.errors.append(error))
        page.on("console", self._hear)
        page.on("request", lambda request: self.requests.append(request.url))
        page.goto(link)
        self.settle()

    def _hear(self, message):
        if message.type == "error" and "Failed to load resource" not in message.text:
            self.errors.append(message.text)

    def settle(self):
        self.page.wait_for_selector("body[data-ready=true]", state="attached")

    def wake(self):
        """Spares the wait for the next poll, as unlocking a phone does."""
        self.page.evaluate("dispatchEvent(new Event('online'))")

    def shows(self, text):
        self.wake()
        self.page.wait_for_function("text => document.body.innerText.includes(text)", arg=text)
        self.settle()

    def tap(self, selector):
        self.page.click(selector)
        self.settle()

    def press(self, words):
        self.tap(f"button:has-text('{words}'):visible")

    def tap_card(self, name):
        """On its left edge, since the next card may overlap it."""
        self.page.click(f"#hand [aria-label^='{name}'] >> nth=0", position={"x": 15, "y": 45})

    def tap_cell(self, name):
        self.tap(f"#cells [aria-label^='{name} ']")

    def sit(self, seat):
        self.tap(f"#choices button:nth-child({seat})")
        self.page.wait_for_selector("body[data-view=game]")

    def labels(self, selector):
        found = self.page.eval_on_selector_all(selector, "all => all.map(each => each.ariaLabel)")
        return [label.replace("\ufe0e", "") for label in found]

    def marked_cells(self):
        return {label.split()[0] for label in self.labels("#cells .playable")}
