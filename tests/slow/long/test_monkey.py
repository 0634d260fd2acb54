"""A seeded monkey plays on each build and in each language. For a long run:

MONKEY_EVENTS=100000 MONKEY_SEED=2 pytest -s tests/slow/long/test_monkey.py
"""

import os

import pytest

from support.catalogues import TRANSLATIONS
from support.monkey import Monkey

EVENTS = int(os.environ.get("MONKEY_EVENTS", "8000"))
SEED = int(os.environ.get("MONKEY_SEED", "1"))
FEATURES = ("moves from a phone", "redone", "corrected", "scores kept", "restored", "restores cut")

RUNS = [("en", "pcb", False, 0.4), ("en", "pcb", True, 0.1), ("en", "kit", False, 0.1)]
RUNS += [(code, build, False, 0.1) for code in TRANSLATIONS for build in ("pcb", "kit")]


@pytest.mark.parametrize(("language", "build", "pico_w", "share"), RUNS)
def test_the_monkey_breaks_nothing(make_board, language, build, pico_w, share):
    board = make_board(build, seed=SEED, pico_w=pico_w)
    monkey = Monkey(board, f"{language} {build} {pico_w} {SEED}", language)
    while monkey.events < share * EVENTS:
        monkey.act()
    monkey.check()
    print(f"\n{monkey.events} events in {board.now_ms // 60_000} minutes", dict(monkey.counts))
    assert monkey.counts["moves"] > EVENTS * share / 500
    if share > 0.1:  # a short run may miss one by chance
        assert [feature for feature in FEATURES if not monkey.counts[feature]] == []
