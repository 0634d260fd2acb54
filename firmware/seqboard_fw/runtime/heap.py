"""When garbage is collected, and what the size of the heap allows."""

import gc

from micropython import const

_MOST_LOADED = const(45_000)  # bytes, on top of the table: the computer, or menus and a request
_LEAST_GARBAGE = const(6000)
_ROOMY = const(25_000)  # to spare. Reading the longest request takes several copies of it
_LEAST_FREE = const(50_000)  # before a request, which may load 20 KB
_SMALL_GAPS = const(300)


class Heap:
    def __init__(self) -> None:
        """Made once the code that stays has been loaded."""
        gc.collect()
        spare = gc.mem_free() - _MOST_LOADED
        self.is_small = spare < _ROOMY  # as on a Pico W, unless the code is frozen
        self.is_littered = True
        self._has_gaps = not self.is_small
        self._is_filling = False
        # Garbage that reaches the end of the heap leaves no large gap there.
        # The count includes call frames and the like, which are freed at once.
        self._garbage_limit = max(spare, _LEAST_GARBAGE) if self.is_small else 3 * spare
        self.allow_collection(True)

    def allow_collection(self, is_allowed: bool) -> None:
        """A heap that is quite full is collected all the same."""
        gc.threshold(self._garbage_limit if is_allowed else -1)
        self._is_allowed = is_allowed

    def note_request(self) -> None:
        """The names in newly loaded code stay for good. Above much garbage they split the heap."""
        self._is_filling = not self.is_small and gc.mem_free() < _LEAST_FREE

    def tidy_up(self, may_collect: bool) -> bool:
        """Does one of its two steps, and says if it did. Collecting takes some 25 ms."""
        if self._has_gaps:
            # MicroPython looks for room from the first gap on, however small that is. With the
            # gaps among the code filled it skips them all, and a move takes half the time.
            for number in range(_SMALL_GAPS):
                float(number)
            self._has_gaps = False
        elif (may_collect and self.is_littered) or (self._is_filling and self._is_allowed):
            gc.collect()
            self.is_littered = self._is_filling = False
            self._has_gaps = not self.is_small
        else:
            return False
        return True
