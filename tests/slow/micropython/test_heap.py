"""What the loop allocates and keeps, run from source. The emulated Pico has the heap's budgets."""

import os

TOUCHES = int(os.environ.get("SEQBOARD_HEAP_TOUCHES", "10000"))
# The collector is conservative: a stale word on the stack can keep a few blocks alive.
NOISE_BYTES = 1024


def test_a_scan_a_frame_and_an_idle_step_allocate_nothing(run_script):
    found = run_script("allocations")
    assert found["control"] >= 100
    assert found["large_frames"] < 0
    assert min(found["shown"].values()) >= 10
    assert found["scan"] == 0
    assert found["idles"] == dict.fromkeys(found["idles"], 0)
    assert found["frames"] == dict.fromkeys(found["frames"], 0)


def test_the_heap_stays_flat_under_random_touches(run_script):
    found = run_script("monkey", TOUCHES)
    print(found)
    assert found["played"] > TOUCHES // 50
    assert len(found["screens"]) >= 10
    assert max(found["heaps"][2:]) - max(found["heaps"][:2]) < NOISE_BYTES
