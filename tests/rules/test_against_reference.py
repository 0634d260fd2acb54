import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.engine import Engine
from support.reference import CELLS, CORNERS, HAND_SIZE, PACK, TABLES, WINDOWS, Reference, span


def pick_move(chance, reference, legal):
    if chance.random() < 0.01:
        side = chance.choice(reference.sides)
        cards = [chance.choice(reference.hands[seat]) for seat in reference.holders(side)]
        return f"penalty:{side}:{','.join(cards)}".rstrip(":")
    if "draw" in legal and chance.random() < 0.95:
        return "draw"
    places = [move for move in legal if "@" in move]
    move = chance.choice(places if places and chance.random() < 0.6 else legal)
    if "@" in move and chance.random() < 0.5:
        way = chance.choice(reference.ways_to_lock(move.partition("@")[2]))
        return f"{move}={','.join(map(span, way))}".rstrip("=")
    return move


def any_move(chance, hand):
    card = chance.choice([*hand, "", chance.choice(list(PACK))])
    cell = chance.choice(CELLS)
    return chance.choice([f"{card}@{cell}", f"{card}x{cell}", f"swap:{card}", "pass", "draw"])


@pytest.mark.parametrize(("players", "sides"), TABLES)
@settings(max_examples=10)
@given(
    seed=st.integers(0, 2**64 - 1),
    goal=st.integers(1, 3),
    real=st.booleans(),
    opponents_only=st.booleans(),
    manual=st.booleans(),
)
def test_random_games_agree(players, sides, seed, goal, real, opponents_only, manual):
    chance = random.Random(seed + players)
    engine = Engine(
        f"new players={players} sides={sides} seed={seed} goal={goal}"
        f" cards={'real' if real else 'dealt'} lift={'opponent' if opponents_only else 'any'}"
        f" draw={'manual' if manual else 'auto'}"
    )
    states = [engine.state()]
    assert [len(hand) for hand in states[0]["hands"]] == [
        0 if real else HAND_SIZE[players]
    ] * players
    reference = Reference(states[0], sides, goal, real, opponents_only, manual)
    while True:
        legal = engine.legal()
        assert sorted(legal) == sorted(reference.legal())
        wrong = any_move(chance, reference.hands[reference.seat])
        if wrong not in legal:
            assert not engine.ask(f"play {wrong}")["ok"]
            assert engine.state() == states[-1]
        if not legal:
            break
        move = pick_move(chance, reference, legal)
        engine.do(f"play {move}")
        states.append(engine.state())
        reference.follow(move, states[-1])
        reference.check(states[-1])
    for earlier in reversed(states[:-1]):
        engine.do("undo")
        assert engine.state() == earlier
    assert "no move" in engine.refusal("undo")


@pytest.mark.parametrize(("seat", "side"), [(1, "b"), (2, "g"), (3, "r")])
def test_every_window_is_found_from_each_of_its_cells(seat, side):
    assert len(WINDOWS) == 192
    for window in WINDOWS:
        cells = [cell for cell in window if cell not in CORNERS]
        for last in cells:
            others = ",".join(cell for cell in cells if cell != last)
            if any(set(other) <= CORNERS | set(cells) - {last} for other in WINDOWS):
                continue  # with the corner beside them, the four are a sequence already
            engine = Engine(f"new players=3 cards=real first={seat} {side}={others}")
            assert engine.state()["result"] is None
            engine.do(f"play @{last}={span(window)}")
            after = engine.state()
            assert (after["sequences"][side], after["result"]) == ([span(window)], side)


@pytest.mark.parametrize("step", [1, 11, 9])  # a column cannot wrap
def test_five_evenly_spaced_cells_that_wrap_round_an_edge_are_no_sequence(step):
    runs = [tuple(CELLS[first : first + 5 * step : step]) for first in range(100 - 4 * step)]
    wrapping = set(runs) - set(WINDOWS)
    assert len(wrapping) == {1: 36, 11: 20, 9: 28}[step]
    for run in wrapping:
        *others, last = [cell for cell in run if cell not in CORNERS]
        engine = Engine(f"new cards=real first=1 b={','.join(others)}", f"play @{last}")
        assert engine.state()["sequences"]["b"] == [], run


def test_every_way_to_fill_a_row_locks_as_the_reference_does():
    row = CELLS[30:40]
    for pattern in range(1024):
        for last in [cell for n, cell in enumerate(row) if not pattern >> n & 1]:
            chips = [cell for n, cell in enumerate(row) if pattern >> n & 1]
            if len(chips) < 4 or "11111" in f"{pattern:b}":  # no five to make, or one already
                continue
            engine = Engine(f"new cards=real goal=3 first=1 b={','.join(chips)}")
            reference = Reference(engine.state(), 2, 3, real=True)
            reference.chips = dict.fromkeys(chips, "b")
            ways = [set(map(span, way)) for way in reference.ways_to_lock(last)]
            for window in [window for window in WINDOWS if set(window) <= set(row)]:
                reply = engine.ask(f"play @{last}={span(window)}")
                assert reply["ok"] == ({span(window)} in ways)
                if reply["ok"]:
                    engine.do("undo")
            engine.do(f"play @{last}")
            assert set(engine.state()["sequences"]["b"]) in ways
