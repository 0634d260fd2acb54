import pytest

from support.player import chips, hue, start, wait_for

PARTS = ["row1", "row5", "row10", "buttons", "multiplexer", "display"]
ROUND_OF_CHECKS_MS = 1600


def play_everywhere(board):
    board.touch("c1", "c1", "e5", "e5", "c10", "OK")
    assert chips(board) == {"c1": "b", "e5": "g", "c10": "b"}
    assert board.screen()[:3] == ["Green's turn", "Blue 0/2   Green 0/2", "Blue: K♦ at c10"]


@pytest.mark.parametrize("fault", ["brownout", "holding", "acking"])
@pytest.mark.parametrize("part", PARTS)
def test_a_passing_fault_is_mended_without_a_word(board, part, fault):
    start(board, "cards=real first=1")
    board.fault(part, fault)
    for _ in range(ROUND_OF_CHECKS_MS // 50):
        board.wait(50)
        assert "Fault" not in board.text()
    play_everywhere(board)
    assert board.circuit.parts[part].stray_bytes == 0


@pytest.mark.parametrize("fault", ["holding", "acking"])
def test_a_chip_that_a_restart_has_cut_off_is_freed_at_once(kit, fault):
    kit.crash()
    kit.wait(1)
    kit.fault("display", fault)
    kit.wait(300)
    assert (kit.circuit.display.fault, kit.circuit.display.stray_bytes) == (None, 0)
    assert kit.send("info")["parts"] == {"buttons": True, "display": True}


def test_reading_a_rows_signals_hides_no_touch(board):
    """That read releases the IRQ, so the firmware must not wait for it."""
    start(board, "cards=real first=1")
    row = board.circuit.rows[4]
    read = row.read

    def land_just_before_the_signals(count):
        if count == 20:
            row.read = read
            board.finger("e5", True)
            board.processor.now_us += 40_000
        return read(count)

    row.read = land_just_before_the_signals
    board.send("pads")
    assert hue(board.led("e5")) == "b"


def test_a_touch_chip_stopped_by_over_current_is_started_again(board):
    start(board, "cards=real first=1")
    board.circuit.rows[4].short_rext()
    board.wait(ROUND_OF_CHECKS_MS)
    play_everywhere(board)


@pytest.mark.parametrize("at_boot", [False, True])
@pytest.mark.parametrize("fault", ["dead", "jammed"])
@pytest.mark.parametrize("part", PARTS)
def test_a_lasting_fault_is_named_and_the_part_returns_when_it_can(board, part, fault, at_boot):
    start(board, "cards=real first=1")
    board.fault(part, fault)
    if at_boot:
        board.power_cycle()
    board.wait(ROUND_OF_CHECKS_MS)
    name = part.replace("row", "row ")
    info = board.send("info")
    assert (info["build"], info["parts"][name]) == ("pcb", False)
    assert hue(board.led("a1")) == "r"  # amber, for when the display cannot say
    if part != "display" and (part, fault) != ("buttons", "jammed"):
        wait_for(board, f"Fault: {name}")
    board.fault(part, "none")
    board.wait(ROUND_OF_CHECKS_MS)
    assert "Fault" not in board.text()
    play_everywhere(board)


@pytest.mark.parametrize(
    ("part", "fault"), [("row5", "dead"), ("row5", "jammed"), ("multiplexer", "dead")]
)
def test_the_arrows_stand_in_for_a_dead_row(board, part, fault):
    start(board, "cards=real first=1")
    board.fault(part, fault)
    board.wait(ROUND_OF_CHECKS_MS)
    board.press("UP", "OK")
    assert chips(board) == {"e5": "b"}


def test_a_jammed_row_takes_only_its_own_channel_with_it(board):
    start(board, "cards=real first=1")
    board.fault("row1", "jammed")
    board.wait(ROUND_OF_CHECKS_MS)
    board.touch("c10", "c10")
    assert chips(board) == {"c10": "b"}


@pytest.mark.parametrize("fault", ["dead", "jammed"])
def test_the_cells_play_on_without_buttons_or_display(board, fault):
    start(board, "cards=real first=1")
    board.fault("buttons", fault)
    board.fault("display", fault)
    board.wait(ROUND_OF_CHECKS_MS)
    board.touch("e5", "e5")
    assert hue(board.led("e5")) == "b"
    assert chips(board) == {"e5": "b"}


@pytest.mark.parametrize("palette", ["standard", "colourblind"])
@pytest.mark.parametrize("build", ["pcb", "kit"])
def test_the_brightest_screen_stays_under_the_current_cap(make_board, build, palette):
    board = make_board(build)
    board.send(f"config brightness=8 palette={palette}")
    start(board, "cards=real first=2 goal=1 g=b1,c1,d1")
    board.send("play @e1")
    board.wait(4500)
    assert 280 < board.circuit.leds.most_ma <= 300


def test_a_touch_that_spans_the_wrap_of_the_tick_counter_counts(make_board):
    for down_at_ms in range(2820, 3020, 40):
        board = make_board()
        start(board, "cards=real first=1")
        board.touch("e5")
        board.wait(down_at_ms - board.now_ms)
        board.touch("e5")
        assert chips(board) == {"e5": "b"}
