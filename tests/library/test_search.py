import copy
import pickle
import random
import statistics
from collections import Counter
from xml.etree import ElementTree

import pytest

from seqboard import Game, Illegal, Move, View
from seqboard_fw.sequence.record import game_from
from seqboard_fw.sequence.write_notation import move_name

TABLES = [
    {},
    {"goal": 3, "discards": "rest"},  # whose first draw is a reshuffle
    {"players": 3, "lift": "opponent", "cards": "open"},
    {"players": 4, "draw": "manual", "goal": 1},
    {"players": 6, "sides": 3, "draw": "manual", "discards": "rest", "computer": "2,3"},
    {"players": 12, "goal": 3, "lift": "opponent", "help": 1, "open": 2},
    {"cards": "real", "goal": 1},
    {"cards": "real", "computer": 2, "draw": "manual", "goal": 1},
    {"players": 4, "hand1": "JS", "hand2": "", "hand3": "2H", "hand4": "", "b": "e6,h9"},
]
each_table = pytest.mark.parametrize("keys", TABLES, ids=str)
SEVEN_IN_A_ROW = {"first": 1, "b": "b2,c2,d2,f2,g2,h2", "hand1": "2C,2H"}


def random_game(keys, seed):
    """The game before each move and at its end. Now and then a side pays a penalty."""
    game, chance = Game(seed=seed, **keys), random.Random(seed)
    while not game.is_over:
        yield game
        move = chance.choice(game.legal_moves())
        if chance.random() < 0.02:
            cards = [hand[0] for hand in game.state()["hands"][:: game.sides] if hand]
            move = "penalty:b:" + ",".join(cards)
        game.play("draw" if game.is_legal("draw") and chance.random() < 0.9 else move)
    yield game


def test_a_seat_cannot_tell_a_sample_from_the_game():
    met = Counter()
    for seed, keys in enumerate(TABLES):
        for game in random_game(keys, seed):
            for seat in {game.turn, 1 + game.move_count % game.players}:
                view = game.view(seat)
                sample = view.sample(seed=game.move_count)
                assert sample.view(seat) == view, game.record()
            # These two show in no view, but decide the swaps to come and a draw by passing.
            real, made = game._engine, sample._engine
            assert (made.has_swapped, made.passes) == (real.has_swapped, real.passes)
            state = sample.state()
            cards = Counter(sum(state["hands"], state["discards"]))
            assert max(cards.values(), default=0) <= 2
            met.update(move.kind for move in view.latest_moves[-1:])
            met.update(passes=real.passes > 1, reshuffle=bool(real.piles._shuffles))
    assert set(+met) >= {"place", "lift", "swap", "pass", "draw", "penalty", "passes", "reshuffle"}


@pytest.mark.parametrize("has_swapped", [False, True])
def test_a_swap_is_known_even_behind_all_the_latest_moves(has_swapped):
    game = Game(first=1, b="e6,h9", hand1="2H,2H", hand2="")
    for move in ["swap:2H"] * has_swapped + ["penalty:g"] * 40:
        game.play(move)
    assert game.view(1).sample(1).view(1) == game.view(1)


def test_a_view_from_a_board_can_be_sampled(board):
    board.send("new first=1 b=e6,h9 hand1=2H,2H")
    board.send("play swap:2H")
    view = View.from_reply(board.send("view 1"))
    assert view.sample(1).view(1) == view


def test_every_unseen_card_is_as_likely_in_each_hidden_place():
    view = Game(players=3, seed=1, first=1, hand1="2H,2H,AS", discards="KD,KD,QC").view(1)
    places = {"second": Counter(), "third": Counter(), "drawn": Counter()}
    for seed in range(980):
        game = view.sample(seed)
        game.play("AS@b3")
        first, second, third = game.state()["hands"]
        for counts, card in zip(places.values(), (second[0], third[-1], first[-1]), strict=True):
            counts[card] += 1
    for counts in places.values():
        assert len(counts) == 50
        assert not counts.keys() & {"2H", "KD"}
        expected = {card: 10 if card in ("AS", "QC") else 20 for card in counts}
        chi_squared = sum((counts[card] - due) ** 2 / due for card, due in expected.items())
        assert chi_squared < 85  # the 99.9th percentile, with 49 degrees of freedom


def test_a_sample_follows_from_the_view_and_the_seed_alone():
    one, other = (Game(seed=seed, first=1, hand1="2H,AS").view(1) for seed in (1, 2))
    assert one.sample(5) == other.sample(5) != one.sample(6)
    random.seed(1)
    unseeded = one.sample()
    assert unseeded != one.sample()
    random.seed(1)
    assert unseeded == one.sample()


@pytest.mark.parametrize("copied", [Game.copy, lambda game: pickle.loads(pickle.dumps(game))])
def test_a_sample_goes_back_to_where_it_began_and_no_further(copied):
    game = Game(seed=1, cards="real", first=1)
    for move in ["@e5", "xe5"] * 20:
        game.play(move)
    sample = copied(game.view(1).sample(1))
    for move in ["@e5", "xe5"] * 130:  # more than the engine can play backwards
        sample.play(move)
    assert (sample.move_count, sample.view(2).move_count) == (300, 300)
    for _ in range(260):
        sample.undo()
    assert sample == game.view(1).sample(1)
    with pytest.raises(Illegal, match="no move to undo"):
        sample.undo()


def test_a_view_whose_cards_were_changed_is_refused():
    view = Game(hand1="2H,2H").view(1)
    view.hand.pop()
    with pytest.raises(Illegal, match="cards have been changed"):
        view.sample()
    view.discards.extend(["2H", "2H"])
    with pytest.raises(Illegal, match="2H"):
        view.sample()


@each_table
def test_the_quick_list_of_moves_is_the_firmwares(keys):
    firmware = None
    for game in random_game(keys, 20):
        if firmware is None:
            firmware = game_from(game.record().encode().splitlines())
        else:
            firmware.play(game._engine.history[-1])
        assert game.legal_moves() == list(map(move_name, firmware.legal_moves()))


@each_table
def test_a_playout_is_a_legal_game_that_its_seed_repeats(keys):
    game, again, other = (Game(seed=1, **keys) for _ in range(3))
    assert game.playout(7) == game.result == again.playout(7)
    other.playout(8)
    assert game.is_over
    assert game == again == Game.from_record(game.record()) != other
    assert (game.playout(), game) == (again.result, again)


def test_a_playout_takes_each_legal_move_as_often():
    game = Game(seed=1, first=1, goal=1, b="e6,h9", g="b1,c1,d1", hand1="2H,AS,AS,JS", hand2="")
    game = Game.from_record(game.record().replace("hand2=", "hand2= discards=rest"))
    firsts = Counter()
    for seed in range(160):
        trial = game.copy()
        trial.playout(seed)
        firsts[trial.history[0]] += 1
    assert sorted(firsts) == sorted(game.legal_moves())
    assert len(firsts) == 8
    assert sum((count - 20) ** 2 / 20 for count in firsts.values()) < 24.3  # the 99.9th percentile


def test_nobody_forgets_to_draw_in_a_playout():
    game = Game(seed=1, draw="manual")
    game.playout(1)
    assert sorted(game.view(1).hand_sizes) == [6, 7]  # the winner has no need to


@pytest.mark.parametrize("keys", TABLES[2:4] + TABLES[6:], ids=str)
def test_a_view_suggests_what_the_game_does(keys):
    for game in random_game(keys, 3):
        if game.move_count % 12 == 0 and not game.is_over:
            level, seed = 1 + game.move_count // 12 % 4, game.move_count
            move = game.suggest(level, seed)
            seat = game.view(1).may_draw if move == "draw" else game.turn
            if seat == game.turn or move == "draw":
                assert game.view(seat).suggest(level, seed) == move


def test_a_seat_that_has_yet_to_draw_is_told_to():
    game = Game(first=1, draw="manual", hand1="2H")
    game.play("2H@e6")
    assert game.view(1).suggest() == "draw"


def test_the_estimate_knows_a_win_a_loss_and_a_draw():
    game = Game(players=4, seed=1, first=1, goal=1, b="b1,c1,d1", hand1="5S", hand3="JD")
    assert game.view(1).evaluate() == 1
    assert game.view(2).evaluate() < 0.5 < game.view(3).evaluate() < 1
    game.play("5S@e1")
    assert [game.view(seat).evaluate() for seat in (1, 2, 3, 4)] == [1, 0, 1, 0]
    drawn = Game(players=3, hand1="", hand2="", hand3="")
    assert drawn.playout() == "draw"
    assert drawn.view(1).evaluate() == pytest.approx(1 / 3)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_estimate_starts_even_and_comes_to_favour_the_winners(players):
    early, winners, losers = [], [], []
    for seed in range(4):
        game = Game(players, seed=seed)
        early += [game.view(seat + 1).evaluate() for seat in range(players)]
        while not game.is_over:
            game.play(game.suggest(1))
        result = game.result
        game.undo()
        for view in map(game.view, range(1, players + 1)):
            (winners if view.side == result else losers).append(view.evaluate())
    assert statistics.fmean(early) == pytest.approx(1 / game.sides, abs=0.12)
    assert statistics.fmean(winners) > statistics.fmean(losers) + 0.25


def test_the_choices_of_five_are_listed_with_the_usual_one_first():
    game = Game(**SEVEN_IN_A_ROW)
    choices = game.choices("2C@e2")
    assert choices == ["2C@e2=b2-f2", "2C@e2=c2-g2", "2C@e2=d2-h2"]
    assert game.view(1).choices(Move("2C@e2")) == choices
    assert game.copy().play("2C@e2") == choices[0]
    for choice in choices:
        trial = game.copy()
        trial.play(choice)
        assert (trial.state()["sequences"]["b"], game.choices(choice)) == (choice.fives, [choice])
    assert game.choices("2H@e6") == ["2H@e6"]


def played(moves, **keys):
    game = Game(**{"seed": 1, "first": 1, "hand1": "2H,AS", "hand2": "KD,QD"} | keys)
    for move in moves.split():
        game.play(move)
    return game


def test_the_order_of_moves_does_not_tell_positions_apart():
    one, other = played("2H@e6 KD@h8 AS@b3"), played("AS@b3 KD@h8 2H@e6")
    assert one != other
    assert {one.position(): "known"}[other.position()] == "known"
    assert len({one.view(2).position(), other.view(2).position()}) == 1
    assert len({one.view(2), other.view(2), copy.deepcopy(one.view(2))}) == 2


def test_whatever_bears_on_play_tells_positions_apart():
    games = [
        played(""),
        played("", first=2),
        played("", goal=1),
        played("", hand1="2H"),
        played("", hand2="KD"),
        played("", discards="3C"),
        played("2H@e6"),
        played("2H@h9"),
        played("2H@e6", draw="manual"),
        played("2H@e6 draw", draw="manual"),
        played("2C@e2=b2-f2", **SEVEN_IN_A_ROW),
        played("2C@e2=c2-g2", **SEVEN_IN_A_ROW),
        played("swap:2H", b="e6,h9", deck="3C"),
        played("", b="e6,h9", hand1="AS,3C", discards="2H"),
        played("pass", hand1=""),
        played("", hand1="", first=2),
    ]
    assert len({game.position() for game in games}) == len(games)
    assert len({game.view(1).position() for game in games}) == len(games)


def test_hidden_cards_are_in_a_games_position_and_not_in_a_views():
    games = [played(""), played("", seed=2), played("", hand2="KD,3C")]
    assert len({game.position() for game in games}) == 3
    assert len({game.view(1).position() for game in games}) == 1
    assert games[0].view(1).position() != games[0].view(2).position()


def shapes(drawn, tag):
    return ElementTree.fromstring(drawn._repr_svg_()).findall(f"{{*}}{tag}")


def test_a_notebook_is_shown_the_chips_and_only_the_hands_that_may_be_seen():
    game = played("2C@e2", **SEVEN_IN_A_ROW, g="e5", deck="JS", hand2="JD,JC")
    for drawn, hands in ((game, "1 2 J 2 J J"), (game.view(2), "2 J J")):
        words = [text.text for text in shapes(drawn, "text")]
        assert words[20 + 96 :] == ["Move 2: seat 2, Green, to play", *hands.split()]
        chips = Counter(box.get("fill") for box in shapes(drawn, "rect") if box.get("rx") == "17.5")
        assert (sorted(chips.values()), len(shapes(drawn, "path"))) == ([1, 7], 1)
