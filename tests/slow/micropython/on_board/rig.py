"""Boots the real loop on the stand-ins, from source."""

import gc
import json
import time
from select import cable

import stand_ins  # noqa: F401
from machine import finger

from seqboard_fw.runtime.guard import Guard
from seqboard_fw.runtime.loop import Loop

loop = Loop(Guard())
app, session = loop.app, loop.session


def wait(milliseconds):
    """Every step takes a millisecond, besides what it sleeps."""
    started = time.ticks_ms()
    while time.ticks_diff(time.ticks_ms(), started) < milliseconds:
        loop.step()
        time.sleep_ms(1)


def touch(key, milliseconds=70):
    finger(key, True)
    wait(milliseconds)
    finger(key, False)
    wait(80)


def ask(request):
    cable.to_board = request.encode() + b"\n"
    while not (reply := cable.take_reply()):
        wait(1)
    return json.loads(reply)


def do(request):
    reply = ask(request)
    assert reply["ok"], reply
    wait(20)
    return reply


def live():
    gc.collect()
    return gc.mem_alloc()


def allocated_by(act):
    live()
    gc.disable()
    before = gc.mem_alloc()
    act()
    allocated = gc.mem_alloc() - before
    gc.enable()
    return allocated


def report(**figures):
    assert not app.saves.is_failing
    print(json.dumps(figures))
