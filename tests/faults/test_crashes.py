import pytest

from support.player import chips, start, state, wait_for


@pytest.fixture
def playing(board):
    start(board, "seed=1 first=1 hand1=2H")
    board.touch("e6", "e6")
    return board


def patched_firmware(folder, path, old, new):
    file = folder / path
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new))
    return folder


def test_a_crash_restarts_into_the_game_and_keeps_the_traceback(playing):
    before = state(playing)
    playing.crash()
    playing.wait(500)
    assert (playing.processor.restarts, state(playing)) == (1, before)
    playing.power_cycle()
    assert "InjectedCrash: injected by the simulator" in playing.send("info")["crash"]


def test_the_watchdog_ends_a_hang(playing):
    before = state(playing)
    playing.hang()
    playing.wait(8500)
    assert (state(playing), playing.send("info")["restarts"]) == (before, 1)


def test_crashes_with_play_between_them_never_cost_the_game(board):
    start(board, "cards=real")
    for cell in ["b2", "c3", "d4", "e5", "f6", "g7", "h8"]:
        board.crash()
        board.wait(500)
        board.touch(cell, cell)
    assert len(chips(board)) == 7


@pytest.mark.parametrize(
    "trouble", ["raise ValueError", "while True: __import__('time').sleep_ms(5)"]
)
def test_a_save_that_crashes_the_firmware_is_set_aside(make_board, firmware_copy, trouble):
    line = "        self.game = game = app.session.current_game()\n"
    poisoned = f"{line}        if game.options.seed == 13:\n            {trouble}\n"
    firmware = patched_firmware(firmware_copy, "seqboard_fw/screens/table/table.py", line, poisoned)
    healthy = make_board()
    healthy.send("config brightness=2")
    start(healthy, "seed=13")
    saved = healthy.flash.files["/data/game.txt"]
    board = make_board(flash=healthy.flash, firmware=firmware, may_crash=True)
    wait_for(board, "The saved game kept crashing the board", 30_000)
    board.wait(100)
    assert (board.processor.restarts, board.flash.files["/data/game.txt.aside1"]) == (3, saved)
    assert board.send("config")["settings"]["brightness"] == "2"
    board.press("OK", "OK")
    assert "You are Blue" in board.text()


def test_firmware_that_always_crashes_ends_at_the_repl(make_board, firmware_copy):
    firmware = patched_firmware(
        firmware_copy, "seqboard_fw/runtime/loop.py", "self.app.tick(elapsed)", "1 / 0"
    )
    board = make_board(firmware=firmware, may_crash=True)
    board.wait(20_000)
    assert (board.processor.is_at_repl, board.processor.restarts) == (True, 6)
    assert b"ZeroDivisionError" in board.flash.files["/data/crash.txt"]


@pytest.mark.parametrize(
    "knock", [b"\x03", b"\r\x03", b"\r\x03\x03", b"\xff\x00\x03", b"\xff\r\x03\r\x01"]
)
def test_ctrl_c_stops_the_firmware_and_its_watchdog(playing, knock):
    before = state(playing)
    playing.write(knock)
    playing.wait(100)
    assert playing.processor.is_at_repl
    playing.wait(20_000)
    assert playing.processor.restarts == 0
    playing.write(b"\x04")
    playing.wait(400)
    assert state(playing) == before


def test_ctrl_c_gets_through_a_hang(playing):
    playing.hang()
    playing.wait(2500)
    playing.write(b"\r\x03")
    playing.wait(10_000)
    assert (playing.processor.is_at_repl, playing.processor.restarts) == (True, 0)
