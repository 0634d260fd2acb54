"""seqboard: a light-up board for the game Sequence. MicroPython runs this at power-on."""

import gc

# Garbage that is left to fill the heap scatters what lives, and then nothing large finds a gap.
gc.threshold(40_000)

from seqboard_fw.hardware.devices import Devices  # noqa: E402
from seqboard_fw.runtime.guard import Guard  # noqa: E402


def play(guard: Guard) -> None:
    devices = Devices()  # first, since its drivers load faster into an empty heap
    from seqboard_fw.runtime.loop import Loop

    loop = Loop(devices, guard)
    try:
        while True:
            loop.step()
    finally:
        devices.piezo.sound(0)


Guard().run(play)
