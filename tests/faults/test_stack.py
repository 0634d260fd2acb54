"""The Pico has 8 KB of stack, which is some thirty calls. A PC would never notice."""

import pytest

from support.player import answer, choose, start, wait_for
from support.stack import PICO_LIMIT, deepest_calls

# The estimate is rough, and a Pico that compiles a module's source needs room for that too.
LIMITS = {"call": PICO_LIMIT - 700, "import": PICO_LIMIT - 2000}
SLICE = "_SLICE_MS = const(4)"  # without it, all long work reads the pads, as it may on a Pico
SIX_IN_A_ROW = "first=1 goal=3 b=b4,c4,d4,f4,g4"


def starting_and_going_back(board):
    board.press("OK")
    board.wait(5000)
    board.power_cycle()
    start(board, f"cards=real {SIX_IN_A_ROW}")
    board.touch("e4", "e4", "RIGHT", "OK")
    board.wait(2000)
    board.press("MENU")
    choose(board, "New game", "Players", "Players", "Players", "Start")
    for name in ("OK", "OK", "BACK", "BACK"):
        answer(board, name)
    board.touch("e4", "DRAW", "h4", "h4", "MENU")
    choose(board, "Learn to play")
    board.touch("OK", "b1", "b1", "HINT")


def earlier_games(board):
    start(board, f"cards=real {SIX_IN_A_ROW}")
    board.send("play @e4=c4-g4")
    start(board, "cards=real goal=1 first=1 b=b1,c1,d1")
    board.send("play @e1")
    assert board.send("record 1")["ok"]
    board.press("OK", "MENU")
    choose(board, "Review the game")
    board.press("LEFT", "RIGHT")
    board.wait(2000)
    board.power_cycle()
    for name in ("BACK", "BACK", "MENU"):
        answer(board, name)
    choose(board, "Earlier games", "Unfinished")
    answer(board, "OK")
    assert "Blue 1/3" in board.text()


def moving_before_the_computer_has_drawn(board):
    position = "goal=3 b=b4,c4,d4,f4,g4 hand1=4C hand4=AD"
    start(board, f"players=4 computer=4 draw=manual help=1,2 first=4 {position}")
    board.send("config one_touch=on")
    board.send("play AD@g8")
    board.touch("e4", "OK")
    assert len(board.send("state")["hands"][3]) == 1
    board.wait(2000)
    board.press("OK", "HINT")
    wait_for(board, "see the hint")
    board.press("HAND", "MENU")
    choose(board, "Table-talk", "Green")
    for _ in range(2):
        answer(board, "OK")
    board.press("BACK", "BACK", "OK")
    for request in ("legal", "view 1", "go", "redo", "score", "config sound=off", "games", "info"):
        board.send(request)


def touching_during_long_work(board):
    """With each finger's chip about to report as the work begins."""
    for lead_ms in range(14, 28):
        for request in (b"go\n", b"new first=1 hand1=2H b=e6\n"):
            start(board, "first=1 hand1=2H b=e6")
            board.send("play 2H@h9")
            board.finger("a5", True)
            board.wait(lead_ms)
            board.write(request)
            board.release("a5")


def choosing_in_the_hand(kit):
    start(kit, f"{SIX_IN_A_ROW} hand1=4C,JD")
    kit.hold("HAND")
    kit.press("RIGHT", "RIGHT", "OK", "OK")
    kit.release("HAND")
    kit.send("lastwill new players=4")
    kit.press("OK", "BACK", "OK", "MENU")
    choose(kit, "Settings", "Brightness")


@pytest.mark.parametrize(
    ("build", "tour"),
    [
        ("pcb", starting_and_going_back),
        ("pcb", earlier_games),
        ("pcb", moving_before_the_computer_has_drawn),
        ("pcb", touching_during_long_work),
        ("kit", choosing_in_the_hand),
    ],
)
def test_the_deepest_calls_fit(make_board, firmware_copy, build, tour):
    lookout = firmware_copy / "seqboard_fw/runtime/pad_reader.py"
    source = lookout.read_text(encoding="utf-8")
    assert source.count(SLICE) == 1
    lookout.write_text(source.replace(SLICE, "_SLICE_MS = 0"), encoding="utf-8")
    with deepest_calls() as found:
        tour(make_board(build, firmware=firmware_copy))
    for kind, (depth, names) in found.items():
        print(kind, depth)
        assert 4000 < depth <= LIMITS[kind], " > ".join(names)
