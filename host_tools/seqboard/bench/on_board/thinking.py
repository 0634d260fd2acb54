"""The computer's top level, with the chip to itself."""

import gc
import time

from seqboard_fw.sequence.computer.thinker import TOP_LEVEL, Thinker
from seqboard_fw.sequence.game import Game
from seqboard_fw.sequence.options import Options


def measure(positions: list[str]) -> list[tuple[int, int]]:
    """For each position, the microseconds in all and in the longest slice."""
    thinker, results = Thinker(), []
    for keys in positions:
        game = Game(Options(keys))
        gc.collect()
        started = time.ticks_us()
        thinker.start(game, TOP_LEVEL, 1)
        total = longest = time.ticks_diff(time.ticks_us(), started)
        is_done = False
        while not is_done:
            started = time.ticks_us()
            is_done = thinker.think()
            spent = time.ticks_diff(time.ticks_us(), started)
            total, longest = total + spent, max(longest, spent)
        results.append((total, longest))
    return results
