"""What happens outside the firmware at set times, such as a packet's arrival."""

import heapq
from collections.abc import Callable
from itertools import count

NEVER = 1 << 62


class Timeline:
    def __init__(self, clock_us: Callable[[], int]) -> None:
        self.due_us = NEVER  # of the next event
        self._clock_us = clock_us
        self._events: list[tuple[int, int, Callable[[], None]]] = []
        self._order = count()
        self._event_us: int | None = None

    @property
    def now_us(self) -> int:
        """Within an event, the time that it was due: the clock may have leapt past that."""
        return self._clock_us() if self._event_us is None else self._event_us

    def after(self, microseconds: int, act: Callable[[], None]) -> None:
        heapq.heappush(self._events, (self.now_us + microseconds, next(self._order), act))
        self.due_us = self._events[0][0]

    def catch_up(self) -> None:
        while self.due_us <= self._clock_us():
            self._event_us, _, act = heapq.heappop(self._events)
            self.due_us = self._events[0][0] if self._events else NEVER
            try:
                act()
            finally:
                self._event_us = None
