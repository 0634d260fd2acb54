"""A main.py that prints the link, and what the loop allocates while no phone asks anything."""

import gc
import time

from seqboard_fw.runtime.code_parts import load
from seqboard_fw.runtime.guard import Guard
from seqboard_fw.runtime.loop import Loop


def allocated_in(milliseconds):
    before, started = gc.mem_alloc(), time.ticks_ms()
    while time.ticks_diff(time.ticks_ms(), started) < milliseconds:
        loop.step()
    return gc.mem_alloc() - before


with Guard() as guard:
    loop = Loop(guard)
    load("phones.wifi_control:switch")(loop.app, "own")
    allocated_in(2000)  # while the radio starts
    print(loop.app.phones.link, allocated_in(1400), "B")
