"""The server on real MicroPython, in a Pico W's heap."""

PICO_W_BYTES = 200_064


def least_free_in_a_game(run_script, table, heap_kb):
    found = run_script("pico_w_game", table, heap_kb=heap_kb)
    room = found["heap"] - found["stand_ins"]  # which a Pico W does not have
    assert room <= PICO_W_BYTES
    assert found["result"] is not None
    assert found["requests"] > 100
    assert found["idle"] == 0
    free = found["least_free"] + PICO_W_BYTES - room
    print(f"{free} bytes free")
    return free


def test_twelve_phones_play_a_game_and_leave_30_kb_free(run_script):
    assert least_free_in_a_game(run_script, "players=12 sides=3 seed=1", 200) >= 30 * 1024


def test_the_computer_has_room_beside_ten_phones(run_script):
    table = "players=12 sides=3 computer=2,7 seed=1"
    assert least_free_in_a_game(run_script, table, 211) >= 10 * 1024
