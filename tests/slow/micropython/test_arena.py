import re
from pathlib import Path

import pytest

from seqboard.cli import main
from seqboard.simulation import unix_micropython

pytestmark = pytest.mark.usefixtures("micropython")
LOGGING_BOT = """
import random
def choose(view):
    print(view.board, view.hand)
    return random.choice(view.legal_moves)
"""


def results(capsys, *words):
    assert main(["arena", *words]) == 0
    return capsys.readouterr().out.splitlines()


def test_the_top_level_is_far_above_the_lowest(capsys):
    _, line = results(capsys, "--levels", "4", "1", "--games", "40")
    share, low, high = map(float, re.findall(r"(\d+\.\d)%", line))
    assert 65 < low <= share <= high


def test_the_ladder_is_the_same_on_any_python_and_any_number_of_jobs(capsys):
    heading, *ladder = results(capsys, "--games", "4", "--goal", "1", "--jobs", "3")
    other_heading, *other = results(capsys, "--games=4", "--goal=1", "--jobs=1", "--cpython")
    assert "MicroPython" in heading
    assert "CPython" in other_heading
    assert len(ladder) == 3
    assert other == ladder


def test_a_player_that_fails_is_reported(monkeypatch, capsys):
    command = unix_micropython.command
    monkeypatch.setattr(unix_micropython, "command", lambda *_, **__: command("-c", "1 / 0"))
    assert main(["arena"]) == 1
    assert "a player stopped with status 1" in capsys.readouterr().err


@pytest.mark.usefixtures("bots_folder")
def test_a_bots_match_is_the_same_on_any_python_and_any_number_of_jobs(capfd):
    def arena(*words):
        assert main(["arena", "--goal=1", "--games=4", "--bot=log.py", "--against=2", *words]) == 0
        return capfd.readouterr()

    Path("log.py").write_text(LOGGING_BOT)
    fast, slow = arena("--jobs=1"), arena("--jobs=1", "--cpython")
    assert fast.err == slow.err != ""
    assert fast.out == slow.out.replace("CPython", "MicroPython") == arena("--jobs=2").out
