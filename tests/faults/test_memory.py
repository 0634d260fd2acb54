"""A forced MemoryError, at a few seeded points of each scene. tests/slow/long has many more."""

import random

import pytest

from seqboard_sim.whole_board import FirmwareError
from support.shortage import SCENES


@pytest.mark.parametrize("name", SCENES)
def test_the_board_says_so_and_loses_nothing(name):
    scene = SCENES[name]
    for point in random.Random(name).sample(scene.points(), 2):
        scene.check(point)


def test_one_that_nobody_forced_counts_as_a_crash_in_the_simulator(board):
    board.processor.inject(lambda _: bytearray(1 << 62))
    with pytest.raises(FirmwareError, match="MemoryError"):
        board.wait(500)
