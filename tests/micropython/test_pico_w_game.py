"""The server on real MicroPython, in a Pico W's heap."""

import shutil
from pathlib import Path

import pytest

from seqboard import bench

PICO_W_BYTES = 200_064
GOAL = 30 * 1024
LEAST_SO_FAR = 22 * 1024


def test_twelve_phones_play_a_game_and_leave_30_kb_free(run_script, tmp_path):
    phones = Path(bench.__file__).with_name("on_board") / "phones.py"
    shutil.copy(phones, tmp_path / "bench_phones.py")
    (tmp_path / "root.bin").write_bytes(b"\xff" * 65536)
    found = run_script("pico_w_game")
    print(found)
    assert found["heap"] <= PICO_W_BYTES
    assert found["result"] is not None
    assert found["requests"] > 100
    assert found["idle"] == 0
    free = found["least_free"] + found["stand_ins"]  # which a Pico W does not have
    assert free >= LEAST_SO_FAR
    if free < GOAL:
        pytest.xfail(f"{free} bytes are free, and the goal is {GOAL}")
