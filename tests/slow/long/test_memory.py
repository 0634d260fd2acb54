"""A forced MemoryError, at every fifth line that allocates. For all of them:

SHORTAGE_STRIDE=1 pytest tests/slow/long/test_memory.py
"""

import os

import pytest

from support.shortage import SCENES

STRIDE = int(os.environ.get("SHORTAGE_STRIDE", "5"))


@pytest.mark.parametrize("name", SCENES)
def test_the_board_says_so_and_loses_nothing(name):
    scene = SCENES[name]
    points = scene.points()
    assert len(points) > 30
    for point in points[::STRIDE]:
        scene.check(point)
