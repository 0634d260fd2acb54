"""Small bots, good and faulty."""

from pathlib import Path

import pytest

BOTS = {
    "first.py": "def choose(view):\n    print('thinking')\n    return str(view.legal_moves[0])\n",
    "lucky.py": "import random\ndef choose(view):\n    return random.choice(view.legal_moves)\n",
    "last.py": "def choose(view):\n    return view.legal_moves[-1]\n",
    "asks.py": "def choose(view):\n    return view.suggest(level=1)\n",
}
FAULTS = {
    "1 / 0": "raised ZeroDivisionError at line 2: division by zero",
    "exit(0)": "raised SystemExit",
    "None": "returned None: a move must be a Move or text",
    "'e6 please'": "returned 'e6 please': 'e6 please' is not a move",
    "'pass'": "chose the illegal move pass: You have a card that can be played (must_play)",
    "view.legal_moves.append('draw') or 'draw'": "chose the illegal move draw",
    "f'penalty:{view.side}:{view.hand[0]}'": "Only the people at the table give a penalty",
}
each_fault = pytest.mark.parametrize(("answer", "cause"), FAULTS.items())


def kept_in(folder):
    return {path.name: path.read_text() for path in Path(folder).iterdir()}


def faulty(answer):
    Path("bad.py").write_text(f"def choose(view):\n    return {answer}\n")
    return "bad.py"


def assert_is_named(err, cause):
    assert "seqboard: bad.py " in err
    assert cause in err
    assert "10 * " in err
    assert " holds " in err
    assert "Traceback" not in err
