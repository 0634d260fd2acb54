"""Runs on the emulated RP2040. It times each kind of request, beside a saved 12-player game."""

import gc
import json
import sys
import time

from seqboard_fw.hardware.devices import Devices
from seqboard_fw.runtime.guard import Guard
from seqboard_fw.runtime.loop import Loop

found = {}


def live():
    gc.collect()
    return gc.mem_alloc()


def run(guard):
    loop = Loop(Devices(), guard)
    app, game = loop.app, loop.session.game
    for _ in range(100):
        loop.step()
    from seqboard_fw.phones.handler import Phones

    app.phones = Phones(app)
    del Phones

    def ask(kind, *words):
        path = "/".join(["", app.phones.code] + [str(word) for word in words]).encode()
        guard.feed()
        heap, started = live(), time.ticks_us()
        reply = app.phones.answer(path)
        took, garbage = time.ticks_diff(time.ticks_us(), started) / 1000, gc.mem_alloc() - heap
        longest, most = found.get(kind, (0, 0))
        found[kind] = max(longest, took), max(most, garbage)
        assert len(reply) <= 800
        assert reply[9:12] in (b"200", b"204", b"422"), reply
        return reply.partition(b"\r\n\r\n")[2].decode()

    tokens = [ask("claim", "claim", seat, "ticket") for seat in range(12)]
    for token in tokens:
        ask("state", "state", token)
    ask("page", "")
    ask("page", "file", 0, "show.js", 9)
    ask("page", "file", 0, "en.json", 1)
    for _ in range(12):
        token = tokens[game.turn]
        state = json.loads(ask("state", "state", token))
        assert bytes.fromhex(state["hand"]) == game.hand_of(game.turn)
        ask("poll", "state", token, state["at"])
        legal = json.loads(ask("moves", "moves", token, state["at"]))
        for card in game.hand_of(game.turn):
            for first in range(0, 100 if card % 13 == 9 else 0, 10):
                legal += json.loads(ask("jack", "moves", token, state["at"], card, first))
        assert set(legal) == set(game.moves_of(game.turn))
        assert ask("refusal", "why", token, state["at"], 0, 0)
        assert not ask("play", "play", token, state["at"], legal[0], 0)
        for _ in range(30):
            loop.step()
    with_phones, app.phones = live(), None
    for name in list(sys.modules):
        if name.startswith("seqboard_fw.phones"):
            del sys.modules[name]
    if hasattr(sys.modules["seqboard_fw"], "phones"):
        del sys.modules["seqboard_fw"].phones
    print(json.dumps({"heap": with_phones - live(), "requests": found}))


gc.threshold(40_000)  # as main.py does
Guard().run(run)
