"""What lies on which pad, and when."""

from collections import Counter
from itertools import groupby

from seqboard_sim.board import SimulatedBoard

_HUNDREDTHS = 100  # loads are added up as whole numbers, so that they come back to exactly 0


class Contacts:
    def __init__(self) -> None:
        self._changes: list[tuple[int, int, int]] = []  # milliseconds, key, load

    def add(self, key: int, start_ms: float, end_ms: float, picofarads: float) -> None:
        """Things that lie on one pad at the same time add up."""
        load = round(_HUNDREDTHS * picofarads)
        self._changes += [(round(start_ms), key, load), (round(end_ms), key, -load)]

    def end_ms(self) -> int:
        return max(self._changes)[0]

    def play_on(self, board: SimulatedBoard) -> None:
        changes = sorted(self._changes)
        loads, now = Counter[int](), changes[0][0]
        for moment, together in groupby(changes, key=lambda change: change[0]):
            board.wait(moment - now)
            now = moment
            for _, key, load in together:
                loads[key] += load
                board.circuit.set_finger(key, loads[key] / _HUNDREDTHS)
