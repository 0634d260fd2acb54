"""seqboard: a light-up board for the game Sequence. MicroPython runs this at power-on."""

from seqboard_fw.runtime.guard import Guard
from seqboard_fw.runtime.loop import Loop

# This is no function, since every call that stays open takes a thirtieth of the Pico's stack.
with Guard() as guard:
    loop = Loop(guard)
    try:
        while True:
            try:
                loop.step()
            except MemoryError:
                loop.recover()
    finally:
        loop.devices.piezo.sound(0)
