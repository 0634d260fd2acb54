import sys

import pytest

from seqboard.cli import main

LOGGING_BOT = """
import random
def choose(view):
    print(view.board, view.hand)
    return random.choice(view.legal_moves)
"""


@pytest.mark.usefixtures("micropython")
def test_a_match_is_the_same_on_any_python_and_any_number_of_jobs(tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    (tmp_path / "log.py").write_text(LOGGING_BOT)

    def arena(*words):
        assert main(["arena", "--goal=1", "--games=4", "--bot=log.py", "--against=2", *words]) == 0
        return capfd.readouterr()

    fast, slow = arena("--jobs=1"), arena("--jobs=1", "--cpython")
    assert fast.err == slow.err != ""
    assert fast.out == slow.out.replace("CPython", "MicroPython") == arena("--jobs=2").out
