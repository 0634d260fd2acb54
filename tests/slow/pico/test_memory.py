"""The budgets of heap and stack. The emulator repeats exactly, so they can be asserted."""

import re

import pytest

from seqboard.bench import rows
from seqboard.bench.targets import Emulator
from seqboard.bench.walk import Walk
from seqboard.build.micropython_names import MODULES, micropython_names
from seqboard_base.errors import Failure
from seqboard_base.firmware_path import FIRMWARE

LIST_NAMES = """
def show(owner, depth):
    for name in dir(owner):
        print(name)
        if depth and isinstance(getattr(owner, name, None), type):
            show(getattr(owner, name), depth - 1)
for name in {}:
    show(__import__(name), 1)
"""


@pytest.fixture(scope="module")
def stock(uf2):
    return Emulator(uf2, FIRMWARE)


def assert_within_budgets(figures):
    print(*figures, sep="\n")
    budgeted = [figure for figure in figures if figure.budget is not None]
    assert len(budgeted) == 3
    assert [figure for figure in budgeted if not figure.meets(figure.budget)] == []


def test_the_live_heap(stock):
    assert_within_budgets(rows.heap(stock))


def test_the_live_heap_when_frozen(frozen_uf2):
    assert_within_budgets(rows.heap(Emulator(frozen_uf2, None)))


def test_the_smallest_heap_lasts_through_every_route_and_every_combination_of_parts(stock):
    walk = Walk(stock)
    walk.go()
    assert_within_budgets(rows.figures_of(walk))
    assert walk.load_every_combination() > 2000


def test_the_walk_fails_if_the_heap_is_too_small(stock):
    with pytest.raises(Failure, match="MemoryError"):
        Walk(stock, heap=135_000).go()


def test_the_linker_knows_every_name_that_micropython_has(repl):
    modules = sorted(MODULES - {"neopixel", "network", "socket"})  # which this image lacks
    found = set(repl.exec(LIST_NAMES.format(modules)).split())
    assert len(found) > 400
    assert {name for name in found if not re.match("__", name)} <= micropython_names()
