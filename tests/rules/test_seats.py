"""What a seat may see and do."""

import json
import pickle
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from seqboard_fw.common.errors import Malformed, Refusal
from seqboard_fw.protocol.states import view_state
from seqboard_fw.sequence import computer, moves
from seqboard_fw.sequence.game import Game
from seqboard_fw.sequence.options import Options
from support.engine import Engine
from support.hidden_cards import with_hidden_cards_shuffled
from support.reference import TABLES

AS_IN_STATE = ("board", "sequences", "turn", "deck", "discards", "chips", "result")


@st.composite
def games(draw):
    players, sides = draw(st.sampled_from(TABLES))
    extras = ("", "draw=manual", "cards=real computer=2", "hand1=2h,js deck=kd", "discards=rest")
    keys = f"players={players} sides={sides} {draw(st.sampled_from(extras))}"
    game, chance = (
        Game(Options(keys, draw(st.integers(0, 2**30)))),
        draw(st.randoms(use_true_random=True)),
    )
    for _ in range(draw(st.integers(0, 80))):
        if game.can_go_on():
            game.play(chance.choice(game.legal_moves()))
    return game


def contents(thing):
    """All that can be reached from it."""
    return {k: contents(v) for k, v in vars(thing).items()} if hasattr(thing, "__dict__") else thing


@settings(max_examples=60)
@given(games(), st.integers(0, 11), st.integers(0, 1000))
def test_a_view_is_the_same_wherever_the_hidden_cards_are(game, seat, shuffle):
    seat %= game.options.players
    other = with_hidden_cards_shuffled(game, seat, random.Random(shuffle))
    other.options.position = {}
    assert contents(other.view(seat)) == contents(game.view(seat))
    assert view_state(other.view(seat)) == view_state(game.view(seat))


def test_the_shuffle_does_move_the_other_seats_cards():
    game = Game(Options("seed=1"))
    other = with_hidden_cards_shuffled(game, 0, random.Random(1))
    assert contents(other.view(1)) != contents(game.view(1))


@settings(max_examples=40)
@given(games())
def test_the_seats_moves_are_the_legal_ones_and_the_gate_takes_no_other(game):
    seats = range(game.options.players)
    offered = [game.view(seat).legal_moves() for seat in seats]
    assert sorted(move for each in offered for move in each) == sorted(game.legal_moves())
    for seat in seats:
        taken = [move for move in game.legal_moves() if not game.objection(seat, move)]
        assert taken == offered[seat]


def test_a_view_does_not_follow_the_game():
    game = Game(Options("seed=1"))
    view = game.view(game.turn)
    before = pickle.dumps(view)
    game.play(game.legal_moves()[0])
    assert pickle.dumps(view) == before


def test_the_reply_to_view():
    engine = Engine("new players=4 first=1 seed=987654321 draw=manual hand1=2H,AS", "play 2H@e6")
    state, views = engine.state(), [engine.do(f"view {seat}") for seat in (1, 2, 3)]
    for view, hand in zip(views, state["hands"], strict=False):
        assert [view[key] for key in AS_IN_STATE] == [state[key] for key in AS_IN_STATE]
        assert (view["hand"], view["hand_sizes"]) == (hand, [1, 6, 6, 6])
        assert (view["may_draw"], view["latest_moves"]) == (1, ["2H@e6"])
        assert [word for word in ("987654321", "seed", "hand1") if word in json.dumps(view)] == []
    assert [view["moves"] for view in views] == [["draw"], engine.legal()[:-1], []]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("view", "the seat must be a number from 1 to 4, not ''"),
        ("view 5", "from 1 to 4, not '5'"),
        ("play KS@b4 seat=0", "from 1 to 4, not '0'"),
        ("play KS@b4 seat=2 seat=2", "from 1 to 4"),
        ("play KS@b4 seat=4", "It is seat 2's turn, not seat 4's"),
        ("play QS@b5 seat=4", "It is seat 2's turn, not seat 4's"),  # which seat 2 does not hold
        ("play pass seat=1", "It is seat 2's turn"),
        ("play draw seat=2", "Seat 2 has no card to draw"),
        ("play penalty:g:KS,9C seat=1", "Seat 1 is not in the team"),
    ],
)
def test_a_seat_that_may_not_move_is_refused(line, cause):
    engine = Engine("new players=4 first=1 draw=manual hand1=2H hand2=KS hand4=9C", "play 2H@e6")
    assert cause in engine.refusal(line)
    for allowed in ("draw seat=1", "KS@b4 Seat = 2", "draw seat=2"):
        engine.do(f"play {allowed}")


def test_a_team_pays_its_own_penalty_and_a_seat_may_choose_its_five():
    engine = Engine("new players=4 first=1 b=a3,b3,c3,d3,f3 hand1=4D hand2=KS hand4=9C")
    engine.do("play penalty:g:KS,9C seat=4")
    engine.do("play 4D@e3=b3-f3 seat=1")
    assert engine.do("view 2")["hand_sizes"] == [1, 0, 6, 0]
    assert engine.state()["sequences"]["b"] == ["b3-f3"]


@settings(max_examples=300)
@given(st.integers() | st.integers(-100, 1 << 17) | st.integers(0, 1 << 46))
def test_any_number_is_a_legal_move_or_is_refused(number):
    game = Game(Options("first=1 seed=1 g=e5 hand1=jd,js"))
    try:
        game.play(number)
    except Refusal:
        assert game.history == []
    else:
        before = Game(game.options)
        penalties = [
            moves.penalty(side, [card]) for side in (0, 1) for card in before.hand_of(side)
        ]
        assert number in [*before.legal_moves(), *penalties]


@pytest.mark.parametrize("level", [0, -1, 5])
def test_there_is_no_such_level(level):
    with pytest.raises(Malformed, match=f"level must be a number from 1 to 4, not {level}"):
        computer.choose(Game(Options("")), level, 0)
