"""No request exhausts a Pico's heap, nor a Pico W's smaller one."""

import json

import pytest

from seqboard_fw.common.words import LINE_LIMIT
from support.engine import Engine
from support.reference import PACK

SCENE = (
    "new computer=2 first=1 seed=1 g=e5,f5,c3 b=d4 hand1=JD,JC,JS,JH,2H,KS,9C",
    "lastwill new players=5 seed=1",
)
STARTS = (
    *("", "play ", "play 2H@e6=", "play penalty:b:", "view ", "go ", "go seed=", "state "),
    *("new ", "new b=", "new locked=", "new deck=", "new hand1=", "new computer=", "config hints="),
    *("correct ", "score ", "new help="),
    *("lastwill ", "lastwill new players=3 track=", "lastwill new players=3 colours="),
)
FILLERS = ("a ", "1,", "2h,", "e6-i6,", "-", "=", "Z", " \t", "♥️")
WHOLE_DECK = "new players=12 seed=1 deck=" + ",".join(list(PACK.elements())[:68])
# Each board's heap, plus the 11 KB that the stand-ins take here: a Pico's under MicroPython 1.29,
# and a Pico W's under 1.25. docs/performance.md says what a Pico W does with 1.29's 12 KB less.
PICO_W_KB, PICO_KB = 211, 246
ROOM_ON_A_PICO_W = 1200
ON_THE_BOARD_ONLY = ["info", "pads", "games", "record", "light 5", "buses"]


def filled(start, filler, size):
    return start + filler * ((size - len(start) - 1) // len(filler.encode())) + "1"


def worst_requests(size):
    """Every start meets a third of the fillers."""
    return [
        *("legal", "view 1", "state", "go", "config", "lastwill state", "undo", WHOLE_DECK),
        *("score", "redo"),
        *("config led_pin=gp16 display=ssd1306", filled("config button_pins=", "1,", size)),
        *(
            filled(start, filler, size)
            for index, start in enumerate(STARTS)
            for filler in FILLERS[index % 3 :: 3]
        ),
        filled("legal #", "a ", LINE_LIMIT),
        filled("view", " \t", LINE_LIMIT),
    ]


@pytest.mark.parametrize("scene", ["last_will", "sequence"])
@pytest.mark.parametrize(
    ("heap_kb", "room"), [(PICO_W_KB, ROOM_ON_A_PICO_W), (PICO_KB, LINE_LIMIT)], ids=["W", "Pico"]
)
def test_each_gets_the_answer_that_a_pc_gives(run_script, tmp_path, scene, heap_kb, room):
    fitting = worst_requests(room)
    too_long = [filled("new deck=", "2h,", room + 3), "#" * (LINE_LIMIT + 1), "x " * 10_000]
    lines = fitting + too_long + ON_THE_BOARD_ONLY
    requests, replies = tmp_path / "in", tmp_path / "out"
    requests.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
    found = run_script("worst_requests", requests, replies, len(lines), scene, heap_kb=heap_kb)
    print(f"{len(lines)} requests; at most {found['most_live']} B live")
    answers = dict(zip(lines, map(json.loads, replies.read_bytes().splitlines()), strict=True))
    for line in fitting:
        expected = Engine(*SCENE).ask(line)
        if "unknown request" in expected.get("error", ""):  # a board lists more of them
            assert "unknown request" in answers[line]["error"]
        else:
            assert answers[line] == expected, line[:40]
    assert all(f"{room} bytes" in answers[line]["error"] for line in too_long)
    assert all(answers[line]["ok"] for line in ON_THE_BOARD_ONLY)
