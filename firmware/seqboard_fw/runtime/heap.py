"""When garbage is collected, and what the size of the heap allows."""

import gc

from micropython import const

_MOST_LOADED = const(45_000)  # bytes, on top of the table: the computer, or menus and a request
_LEAST_GARBAGE = const(6000)
_ROOMY = const(25_000)  # to spare. Reading the longest request takes several copies of it
_FOR_A_HOST = const(15_000)
_IN_A_SHORTAGE = const(1000)
_SMALL_GAPS = const(300)


class Heap:
    def __init__(self, is_compiled: bool) -> None:
        """Made once the code that stays has been loaded: from `.mpy` files, if it `is_compiled`."""
        gc.collect()
        spare = gc.mem_free() - _MOST_LOADED
        self.is_small = spare < _ROOMY  # as on a Pico W, unless the code is frozen
        self.is_littered = True
        self._has_gaps = not self.is_small
        # Garbage that reaches the end of the heap leaves no large gap there.
        # The count includes call frames and the like, which are freed at once.
        self._usual_limit = self._host_limit = max(spare, _LEAST_GARBAGE)
        if is_compiled and not self.is_small:
            self._usual_limit, self._host_limit = 3 * spare, _FOR_A_HOST
        self._limit, self._is_overdue = self._usual_limit, False
        self.allow_collection(True)

    def keep_compact(self, has_host: bool) -> None:
        """Requests need large gaps, and come with no held finger under which to collect."""
        limit = self._host_limit if has_host else self._usual_limit
        if limit != self._limit:
            self._limit = limit
            self.allow_collection(self._is_allowed)

    def put_off_collection(self) -> None:
        """Until `tidy_up`, as far as the heap allows."""
        if self._limit == _FOR_A_HOST:
            self._is_overdue = True
            self.keep_compact(False)

    def pack_tightly(self) -> None:
        """Until `keep_compact`. It is slow, but code that is loaded amid garbage leaves no gap."""
        self._limit = _IN_A_SHORTAGE
        self.allow_collection(True)

    def allow_collection(self, is_allowed: bool) -> None:
        """A heap that is quite full is collected all the same."""
        gc.threshold(self._limit if is_allowed else -1)
        self._is_allowed = is_allowed

    def tidy_up(self, may_collect: bool) -> bool:
        """Does one of its two steps, and says if it did. Collecting takes some 25 ms."""
        if self._has_gaps:
            # MicroPython looks for room from the first gap on, however small that is. With the
            # gaps among the code filled it skips them all, and a move takes half the time.
            for number in range(_SMALL_GAPS):
                float(number)
            self._has_gaps = False
        elif (may_collect and self.is_littered) or (self._is_overdue and self._is_allowed):
            gc.collect()
            self.is_littered = self._is_overdue = False
            self._has_gaps = not self.is_small
        else:
            return False
        return True
