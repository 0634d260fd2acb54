"""Boots the real loop on the stand-ins."""

import gc
import json
import sys
import time

import flash_file  # noqa: F401
import machine

gc.threshold(40_000)  # as main.py does

from seqboard_fw.hardware.devices import Devices  # noqa: E402
from seqboard_fw.runtime import guard  # noqa: E402
from seqboard_fw.runtime.loop import Loop  # noqa: E402

board = Devices()
guard.CHIP = sys.platform  # the registers here are the stand-in's
loop = Loop(board, guard.Guard())
app, session = loop.app, loop.session


def wait(milliseconds):
    """Every step takes a millisecond, besides what it sleeps."""
    started = time.ticks_ms()
    while time.ticks_diff(time.ticks_ms(), started) < milliseconds:
        loop.step()
        time.sleep_ms(1)


def finger(key, is_down):
    bit = 1 << key % 10
    machine.pads[key // 10] = machine.pads[key // 10] & ~bit | bit * is_down


def touch(key, milliseconds=70):
    finger(key, True)
    wait(milliseconds)
    finger(key, False)
    wait(80)


def do(request):
    reply = json.loads("".join(loop._answer(request.encode())))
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
    assert not loop._saves.is_failing
    print(json.dumps(figures))
