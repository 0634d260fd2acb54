"""Reads the pads at every step, and also between the slices of long work.

A save, `go` or the loading of a menu must not have the game change under it. So what the pads do
meanwhile is kept with its timing, and `Gestures` hears it afterwards. Only a new touch's light
does not wait.
"""

import time

from micropython import const

from seqboard_fw.ui.gestures import LONGEST_STEP_MS, Gestures

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from seqboard_fw.hardware.devices import Devices
    from seqboard_fw.runtime.heap import Heap
    from seqboard_fw.ui.stack import Stack

_SLICE_MS = const(4)
_MOST_KEPT = const(32)  # changes
_ANSWER_MS = const(55)  # from a change until the contact is firm, and has had its light


class Lookout:
    def __init__(self, board: "Devices", app: "Stack", heap: "Heap") -> None:
        self._board = board
        self._app = app
        self.gestures = Gestures(board.touch.words, app)
        self.has_news = False  # a chip was read elsewhere, and its word has changed
        self._kept: list[tuple[int, array[int]]] = []  # each change, and the time before it
        self._unheard_ms = 0  # since the last of those
        self._heap = heap
        self._answer_ms = 0  # how much longer garbage has to wait
        self._now = time.ticks_ms()

    def step(self) -> bool:
        """Says whether a pad has changed."""
        changed = self._read()
        if self._board.touch.lost_a_touch:
            self._board.touch.lost_a_touch = False
            self.gestures.spoil()
        self._keep(changed)
        # One change a step, so that the screens follow each tap before the next.
        if self._kept:
            elapsed, words = self._kept.pop(0)
        else:
            elapsed, words, self._unheard_ms = self._unheard_ms, None, 0
        while elapsed > LONGEST_STEP_MS and not self.gestures.is_idle():
            self.gestures.update(False, LONGEST_STEP_MS)
            elapsed -= LONGEST_STEP_MS
        self.gestures.update(words is not None, elapsed, words)
        return changed

    def watch(self, may_light: bool = False) -> None:
        """Long work calls this often. It `may_light` if it is no touch, and has stack to spare."""
        if time.ticks_diff(time.ticks_ms(), self._now) < _SLICE_MS:
            return
        changed = self._read()
        if changed and may_light and not self._kept and self.gestures.is_idle():
            elapsed, self._unheard_ms = self._unheard_ms, 0
            self.gestures.update(True, elapsed)  # which can lead to a glimpse, and to no more
            self._board.leds.show(self._app.frame())
        else:
            self._keep(changed)

    def _read(self) -> bool:
        now = time.ticks_ms()
        elapsed, self._now = time.ticks_diff(now, self._now), now
        # Time in which the pads were not read proves nothing about a contact.
        is_idle = not self._kept and self.gestures.is_idle()
        self._unheard_ms += elapsed if is_idle else min(elapsed, LONGEST_STEP_MS)
        changed, self.has_news = self._board.touch.poll() or self.has_news, False
        if changed:
            self._answer_ms = _ANSWER_MS
            self._heap.allow_collection(False)
        elif self._answer_ms:
            self._answer_ms = max(0, self._answer_ms - elapsed)
            self._heap.allow_collection(not self._answer_ms)
        return changed

    def _keep(self, changed: bool) -> None:
        if changed:
            del self._kept[_MOST_KEPT:]
            self._kept.append((self._unheard_ms, self._board.touch.words[:]))
            self._unheard_ms = 0
