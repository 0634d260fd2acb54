import random
import subprocess
import sys

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

from seqboard import Game, Illegal, Malformed
from seqboard.rl import ACTION_COUNT, PLANES, env, legal_actions, observe
from support.docs import ROOT


def started(seed=1, **keys):
    table = env(**keys)
    table.reset(seed=seed)
    return table


def plane(seen, name):
    return seen["observation"][:, :, PLANES.index(name)]


def cells_in(seen, name):
    return {f"{'abcdefghij'[column]}{row + 1}" for row, column in np.argwhere(plane(seen, name))}


# It gives the first for any Dict space, and the second for an agent whose game is over.
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably")
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.parametrize(
    "keys",
    [
        *({"players": players} for players in (2, 3, 4, 6, 8, 9, 10, 12)),
        {"players": 6, "sides": 3, "draw": "manual", "lift": "opponent"},
        {"cards": "real", "goal": 1},
    ],
    ids=str,
)
def test_it_passes_pettingzoos_tests(keys):
    api_test(env(**keys), num_cycles=200)
    seed_test(lambda: env(**keys), num_cycles=3)


def test_it_passes_pettingzoos_test_of_rendering():
    render_test(env)


def test_a_seed_gives_the_deal_of_a_game_and_decides_the_next():
    one, other = started(7), started(7)
    assert one.unwrapped.game == Game(seed=7)
    one.reset()
    other.reset()
    assert one.unwrapped.game == other.unwrapped.game != Game(seed=7)


@pytest.mark.parametrize("keys", [{"goal": 3}, {"players": 3, "draw": "manual"}], ids=str)
def test_the_mask_has_each_legal_move_and_hidden_cards_change_nothing(keys):
    def alike(move):
        return str(move).replace("JC", "JD").replace("JH", "JS")

    table, chance = started(**keys), random.Random(1)
    game = table.unwrapped.game
    while not game.is_over:
        for seat in {game.turn, 1}:
            view = game.view(seat)
            twin = view.sample(game.move_count)
            assert twin.state()["hands"] != game.state()["hands"]
            np.testing.assert_equal(table.observe(f"seat_{seat}"), observe(twin.view(seat)))
        actions = legal_actions(game.view(game.turn))
        assert sorted(actions) == np.flatnonzero(table.last()[0]["action_mask"]).tolist()
        usual = {alike(move) for move in actions.values() if not move.fives}
        assert usual == set(map(alike, game.legal_moves()))
        action, count = chance.choice(sorted(actions)), game.move_count
        table.step(action)
        assert str(game.history[count]).startswith(str(actions[action]))


def test_the_actions_have_the_documented_numbers():
    game = Game(first=1, b="e6,h9", g="b2", hand1="2H,AS,JC,JD,JS")
    actions = legal_actions(game.view(1))
    assert [actions[number] for number in (21, 101, 211, 313)] == [
        "AS@b3",
        "JD@b1",
        "JSxb2",
        "swap:2H",
    ]
    assert legal_actions(Game(first=1, hand1="").view(1)) == {352: "pass"}
    assert ACTION_COUNT == 953


def test_each_choice_of_five_has_an_action():
    keys = {"first": 1, "b": "a2,b2,c2,d2,f2,g2,h2", "hand1": "JD"}
    locked = []
    for action in (114, 467, 667, 867):
        table = started(**keys)
        table.step(action)
        locked += table.unwrapped.game.state()["sequences"]["b"]
    assert locked == ["a2-e2", "b2-f2", "c2-g2", "d2-h2"]


def test_the_planes_are_as_the_seat_sees_them():
    keys = {"b": "e6", "g": "b1,c1,d1", "r": "h8", "hand2": "5S", "hand3": "2H,2H,AS,JC"}
    table = started(players=3, goal=2, first=2, discards="KD,KD,JS", **keys)
    table.step(4)
    seen = table.observe("seat_3")
    assert [cells_in(seen, name) for name in PLANES[:7]] == [
        {"h8"},
        {"e6"},
        {"b1", "c1", "d1", "e1"},
        set(),
        set(),
        {"a1", "b1", "c1", "d1", "e1"},
        {"a1", "j1", "a10", "j10"},
    ]
    assert (len(cells_in(seen, "open")), cells_in(seen, "last_played")) == (90, {"e1"})
    rows, columns = [5, 2, 7, 4, 0], [4, 1, 7, 4, 0]  # 2H, AS, KD, 5H and a corner
    assert plane(seen, "held")[rows, columns].tolist() == [1, 0.5, 0, 0, 0]
    assert plane(seen, "unseen")[rows, columns].tolist() == [0, 0.5, 0, 1, 0]
    constants = [2 / 3, 2 / 3, 1 / 3, 0.25, 0, 0.75, 0.75, 89 / 104, 0, 0, 0]
    assert seen["observation"][3, 3, 11:].tolist() == pytest.approx(constants)
    assert plane(table.observe("seat_2"), "turns_to_wait")[0, 0] == pytest.approx(2 / 12)


def final_rewards(table):
    rewards = {}
    for agent in table.agent_iter():
        _, rewards[agent], is_over, is_cut_short, _ = table.last(observe=False)
        assert is_over != is_cut_short
        table.step(None)
    return [rewards[agent] for agent in table.possible_agents]


@pytest.mark.parametrize(("sides", "rewards"), [(2, [-1, 1] * 3), (3, [-0.5, 1, -0.5] * 2)])
def test_rewards_go_by_side(sides, rewards):
    table = started(players=6, sides=sides, goal=1, first=2, g="b1,c1,d1", hand2="5S")
    table.step(np.array(4))
    assert final_rewards(table) == rewards


def test_a_draw_and_the_limit_on_moves_reward_nobody():
    drawn, endless = started(hand1="", hand2=""), started(cards="real")
    for _ in range(2):
        drawn.step(352)
    for move in ["@e5", "xe5"] * 1999 + ["@e5"]:
        endless.unwrapped.game.play(move)
    endless.step(1)
    assert all([*drawn.terminations.values(), *endless.truncations.values()])
    assert final_rewards(drawn) == final_rewards(endless) == [0, 0]


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        ("table.step(0)", Illegal, "Action 0 is not in the action_mask of seat_1"),
        ("table.step(953)", Malformed, "from 0 to 952"),
        ("table.step(None)", TypeError, "an action must be a whole number"),
        ("table.reset(seed=-1)", Malformed, "seed must be"),
        ("table.render()", Illegal, "render_mode"),
        ("env(5)", Illegal, "no equal teams"),
        ("legal_actions(table.unwrapped.game)", TypeError, "must be a View"),
        ("observe(table.unwrapped.game)", TypeError, "must be a View"),
        ("env(seed=1)", Malformed, "reset"),
        ("env(render_mode='svg')", Malformed, "rgb_array"),
        ("env(goal=1, b='b1,c1,d1,e1', locked='a1-e1')", Illegal, "The game is over"),
    ],
)
def test_a_mistake_is_named_and_changes_nothing(call, error, cause):
    table = started(first=1)
    with pytest.raises(error, match=cause):
        eval(call)
    assert table.unwrapped.game == Game(seed=1, first=1)


def test_the_number_of_players_may_be_text_as_for_a_game():
    assert env("3").possible_agents == ["seat_1", "seat_2", "seat_3"]


def test_it_renders_as_text_and_as_pixels(capsys):
    keys = {"first": 1, "hand1": "2H", "hand2": "KD", "deck": "AS"}
    text, shown, pixels = (started(render_mode=m, **keys) for m in ("ansi", "human", "rgb_array"))
    before = pixels.render()
    for table in (text, shown, pixels):
        table.step(54)
    assert text.render().splitlines()[6] == " 6 . . . . b . . . . ."
    assert text.render().endswith("Seat 1 holds AS\nSeat 2 holds KD\nseat 2 to move")
    assert capsys.readouterr().out.endswith(text.render() + "\n\n")
    beside_the_middle_of_e6 = 257, 202
    assert before[beside_the_middle_of_e6].tolist() == [255, 255, 255]
    red, green, blue = pixels.render()[beside_the_middle_of_e6].tolist()
    assert (blue > red + green, pixels.render().shape) == (True, before.shape)


def test_the_example_trains():
    words = [sys.executable, ROOT / "docs/scripts/examples/train.py", "--games=2", "--tests=2"]
    assert subprocess.check_output(words, text=True).count("of 2 games against random play") == 2


def test_without_the_extra_the_error_names_it():
    code = "import sys; sys.modules['pettingzoo'] = None; import seqboard.rl"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert "needs the extra `rl`" in run.stderr
