"""The server on real MicroPython, in a Pico W's heap."""

PICO_W_BYTES = 200_064


def least_free_in_a_game(run_script, table):
    found = run_script("pico_w_game", table)
    print(found)
    assert found["heap"] <= PICO_W_BYTES
    assert found["result"] is not None
    assert found["requests"] > 100
    assert found["idle"] == 0
    return found["least_free"] + found["stand_ins"]  # which a Pico W does not have


def test_twelve_phones_play_a_game_and_leave_30_kb_free(run_script):
    assert least_free_in_a_game(run_script, "players=12 sides=3 seed=1") >= 30 * 1024


def test_the_computer_has_room_beside_ten_phones(run_script):
    assert least_free_in_a_game(run_script, "players=12 sides=3 computer=2,7 seed=1") >= 10 * 1024
