"""What the Pico holds from one run of the firmware to the next."""

import random
from abc import ABC, abstractmethod

from seqboard_sim.circuit import Circuit
from seqboard_sim.flash_files import Flash
from seqboard_sim.timeline import NEVER, Timeline
from seqboard_sim.usb import Usb
from seqboard_sim.wifi.radio import Radio


class ChipState(ABC):
    """The stand-ins work on this. `Processor` runs the firmware on it."""

    def __init__(self, build: str, flash: Flash, seed: int | None) -> None:
        self.now_us = 0
        self.circuit = Circuit(build, lambda: self.now_us)
        self.flash = flash
        self.usb = Usb()
        self.timeline = Timeline(lambda: self.now_us)
        self.radio: Radio | None = None  # a Pico W has one
        self.random = random.Random(seed)  # behind `os.urandom`, and so behind every deal
        self.library_random = random.Random(seed)
        self.scratch: dict[int, int] = {}  # the watchdog's registers, by address
        self.watchdog_at_us = NEVER
        self.errors: list[BaseException] = []  # that stopped or restarted the firmware
        self.pause_at_us = 0

    @abstractmethod
    def pause(self) -> None:
        """Called on the firmware's side, to hand back to the host."""

    @abstractmethod
    def restart(self) -> None:
        """A reset of the Pico alone: the other chips and the scratch registers carry on."""
