"""Reads the pads at every step, and also between the slices of long work.

A save, `go` or the loading of a menu must not have the game change under it. So what the pads do
meanwhile is kept with its timing, and `Gestures` hears it afterwards. Only a touched cell's light
does not wait.
"""

import time

from micropython import const

from seqboard_fw.hardware.devices import Devices
from seqboard_fw.ui import lights as ink
from seqboard_fw.ui.gestures import LONGEST_STEP_MS, Gestures
from seqboard_fw.ui.stack import Stack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

_SLICE_MS = const(4)
_LONGEST_SLICE_MS = const(60)
_MOST_KEPT = const(32)  # changes


class PadReader:
    def __init__(self, devices: Devices, app: Stack) -> None:
        self._devices = devices
        self._app = app
        self.gestures = Gestures(devices.touch.words, app)
        self.has_news = False  # a chip was read elsewhere, and its word has changed
        self._kept: list[tuple[int, array[int]]] = []  # each change, and the time before it
        self._unheard_ms = 0  # since the last of those
        self._gap_ms = 0  # between the last two readings
        self._now = time.ticks_ms()

    def step(self) -> bool:
        """Says whether a pad has changed."""
        changed = self._note(self._devices.touch.poll())
        if self._devices.touch.lost_a_touch:
            self._devices.touch.lost_a_touch = False
            self.gestures.spoil()
        # One change a step, so that the screens follow each tap before the next.
        words: array[int] | None
        if self._kept:
            self._keep(changed)
            elapsed, words = self._kept.pop(0)
        else:
            elapsed, self._unheard_ms = self._unheard_ms, 0
            words = self._devices.touch.words if changed else None
        while elapsed > LONGEST_STEP_MS and not self.gestures.is_idle():
            self.gestures.update(False, LONGEST_STEP_MS)
            elapsed -= LONGEST_STEP_MS
        self.gestures.update(words is not None, elapsed, words)
        return changed

    def watch(self) -> bool:
        """For long work. Says whether it has lit a cell, which the screen will paint over."""
        is_due = time.ticks_diff(time.ticks_ms(), self._now) >= _SLICE_MS
        changed = is_due and self._note(self._devices.touch.poll())
        self._keep(changed)
        if not changed or self._app.is_dimmed:
            return False
        lights, is_lit = self._app.lights, False
        for row in range(10):
            word = self._devices.touch.words[row]
            for column in range(10 if word else 0):
                if (word >> column) & 1:
                    lights.inks[10 * row + column], is_lit = ink.BLINKING | ink.WHITE, True
                    lights.restart_blink()
        self._app.lights_are_stale |= is_lit
        return is_lit

    def is_answer_due(self) -> bool:
        """A finger has come or gone, and has yet to count as a press or a tap."""
        return not (self.is_idle() or self.gestures.is_at_rest())

    def is_idle(self) -> bool:
        return not self._kept and self.gestures.is_idle()

    def _note(self, changed: bool) -> bool:
        """After each reading."""
        now = time.ticks_ms()
        elapsed, self._now = time.ticks_diff(now, self._now), now
        # A stall, as when the flash is erased, proves nothing about a contact.
        is_stall = elapsed > _LONGEST_SLICE_MS and not self.is_idle()
        self._unheard_ms += LONGEST_STEP_MS if is_stall else elapsed
        self._gap_ms = 0 if is_stall else elapsed
        changed, self.has_news = changed or self.has_news, False
        return changed

    def _keep(self, changed: bool) -> None:
        if changed:
            del self._kept[_MOST_KEPT:]
            # A finger may have landed just after the last reading, and its tap may be brisk.
            words = self._devices.touch.words[:]
            early_ms = min(self._gap_ms, self._unheard_ms, _LONGEST_SLICE_MS) if any(words) else 0
            self._kept.append((self._unheard_ms - early_ms, words))
            self._unheard_ms = early_ms
