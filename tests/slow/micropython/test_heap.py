"""The real loop's use of MicroPython's heap."""

import os

from seqboard_fw.sequence.game import MOVE_LIMIT

TOUCHES = int(os.environ.get("SEQBOARD_HEAP_TOUCHES", "10000"))
PICO_KB = 246  # under MicroPython 1.29, plus the 11 KB that the stand-ins take here
# The stand-ins' names take one more pool than a Pico needs: see tests/slow/pico/test_names.py.
POOL_KB = 18
MOST_LIVE_BYTES = 180_000 + 1024 * POOL_KB
# The collector is conservative: a stale word on the stack can keep a few blocks alive.
NOISE_BYTES = 1024


def test_a_scan_a_frame_and_an_idle_step_allocate_nothing(run_script):
    found = run_script("allocations")
    assert found["control"] >= 100
    assert min(found["shown"].values()) >= 10
    assert found["scan"] == 0
    assert found["collected"] == []
    assert found["idles"] == dict.fromkeys(found["idles"], 0)
    assert found["frames"] == dict.fromkeys(found["frames"], 0)


def test_garbage_is_not_collected_while_a_touch_waits_for_its_light(run_script):
    found = run_script("collections_in_a_touch")
    assert found["collected"] == 0 < found["without_the_guard"]


def test_the_longest_game_is_played_saved_and_resumed(run_script):
    first, second = run_script("longest_game"), run_script("longest_game")
    print(f"free after {MOVE_LIMIT} moves: {first['free']} B; resumed: {second['free']} B")
    assert (first["resumed"], second["resumed"]) == (0, MOVE_LIMIT)
    assert second["state"] == first["state"]
    assert second["legal"] == first["legal"] == []


def test_last_will_gives_its_code_back_while_sequence_is_played(run_script):
    found = run_script("release", heap_kb=PICO_KB)  # a smaller heap drops the table in its turn
    for (during, loaded), (after, left) in zip(
        found["last_will"], found["sequence"][1:], strict=False
    ):
        assert "seqboard_fw.last_will.order" in loaded
        assert left == []
        assert during - after > 6000
    assert found["sequence"][0][1] == []
    assert found["sequence"][-1][0] - found["sequence"][1][0] < NOISE_BYTES


def test_the_heap_stays_flat_under_random_touches(run_script):
    found = run_script("monkey", TOUCHES, "every name", heap_kb=PICO_KB + POOL_KB)
    print(found)
    assert found["played"] > TOUCHES // 50
    assert len(found["screens"]) >= 10
    assert max(found["heaps"]) < MOST_LIVE_BYTES
    assert max(found["heaps"][2:]) - max(found["heaps"][:2]) < NOISE_BYTES


def test_a_pico_ws_heap_lasts_through_random_touches(run_script):
    found = run_script("monkey", TOUCHES // 2, "names as they come")
    assert found["played"] > TOUCHES // 100
