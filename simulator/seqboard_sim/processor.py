"""Runs `main.py` on a virtual clock, as a coroutine that the host lets go for a set time.

Time passes only when the firmware calls a stand-in, each of which charges what the real call
would roughly take. So a run is exactly repeatable, and Python's own speed does not enter.
"""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from greenlet import getcurrent, greenlet

from seqboard_sim.chip_state import ChipState
from seqboard_sim.flash_files import Flash
from seqboard_sim.loader import Loader
from seqboard_sim.standins import modules
from seqboard_sim.standins.runtime import CtrlC, Halt, Runtime
from seqboard_sim.timeline import NEVER

_CTRL_D = 4
_IDLE_US = 10_000


class Processor(ChipState):
    def __init__(self, firmware: Path, build: str, flash: Flash, seed: int | None) -> None:
        super().__init__(build, flash, seed)
        self.restarts = 0  # by the watchdog or `machine.reset`
        self.is_at_repl = False
        self.stays_off_after_restart = False  # until the power is cut
        self.is_off = False
        self.on_boot: Callable[[], None] = lambda: None
        self._firmware = firmware
        self._coroutine: greenlet | None = None
        self._runtime = Runtime(self)

    def run(self, microseconds: int) -> None:
        self.pause_at_us = self.now_us + microseconds
        while self.now_us < self.pause_at_us and not self.is_off:
            if not self._coroutine:
                self.on_boot()
                self._runtime = Runtime(self)
                self._coroutine = greenlet(self._live)
            self._coroutine.parent = getcurrent()
            self._coroutine.switch()
        self.now_us = max(self.now_us, self.pause_at_us)
        self.timeline.catch_up()

    def inject(self, trouble: Callable[[Runtime], None]) -> None:
        """Has the firmware run into `trouble` at its next call to a stand-in."""
        self._runtime.trouble = trouble

    def main_variable(self, name: str) -> Any:
        """A variable of a function in `main.py`, as a debugger sees it. None if there is none."""
        frame = self._coroutine.gr_frame if self._coroutine else None
        while frame:
            if frame.f_globals.get("__name__") == "__main__" and name in frame.f_locals:
                return frame.f_locals[name]
            frame = frame.f_back
        return None

    def pause(self) -> None:
        assert self._coroutine
        assert self._coroutine.parent is not None
        self._coroutine.parent.switch()

    def restart(self) -> None:
        self._runtime.is_halted = True
        self.restarts += 1
        self.is_off = self.stays_off_after_restart
        self.watchdog_at_us = NEVER
        self.usb.restart()
        self.circuit.release_pins()
        if self.radio:
            self.radio.reset()

    def cut_power(self) -> None:
        self._runtime.is_halted = True
        if self._coroutine:
            self._coroutine.parent = getcurrent()
            self._coroutine.throw(Halt)
        self.is_off = False
        self.scratch.clear()
        self.watchdog_at_us = NEVER
        self.usb.restart()
        self.usb.waiting.clear()
        self.circuit.power_off()
        if self.radio:
            self.radio.reset()
        self.flash.take_up_edits()

    def _live(self) -> None:
        runtime = self._runtime
        self.is_at_repl = False
        try:
            try:
                Loader(self._firmware, *modules.build(runtime, self._firmware)).run_main()
            except (CtrlC, SystemExit):
                pass
            except Exception as error:
                self.errors.append(error)
            self._wait_for_soft_reset(runtime)
        except Halt:
            pass

    def _wait_for_soft_reset(self, runtime: Runtime) -> None:
        """All there is of the REPL. An armed watchdog still bites here."""
        self.is_at_repl = True
        self.usb.interrupt_byte = -1
        while _CTRL_D not in self.usb.input:
            self.usb.input.clear()
            runtime.spend(_IDLE_US)
        self.usb.restart()
        if self.radio:  # which itself stays on
            self.radio.tcp.close_all()
