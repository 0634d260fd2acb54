"""Trains a policy by letting it play itself, then measures it against random play.

The policy is one small convolution. An action's score is a weighted sum of the chips around its
cell, and actions are drawn by the softmax of their scores. REINFORCE then makes the winner's
actions more likely, and the loser's less.
"""

import argparse
from collections import defaultdict

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from seqboard.rl import PLANES, env

Floats = NDArray[np.float64]

CHIPS = [PLANES.index("own_chips"), PLANES.index("next_chips"), PLANES.index("corners")]
REACH = 3  # cells each way
SQUARE = 2 * REACH + 1
SHAPE = (3, len(CHIPS) * SQUARE * SQUARE + 1)  # weights for placing, for a wild jack, for lifting
LEARNING_RATE = 0.01


def act(
    weights: Floats, seen: dict[str, Floats], chance: np.random.Generator
) -> tuple[int, Floats]:
    """An action, and the gradient of the logarithm of its probability."""
    legal, gradient = np.flatnonzero(seen["action_mask"][:353]), np.zeros(SHAPE)
    if legal[-1] >= 300:  # a swap, which costs no turn, or a forced pass
        return int(legal[-1]), gradient
    kinds, rows, columns = np.unravel_index(legal, (3, 10, 10))
    chips = np.pad(seen["observation"][:, :, CHIPS], [(REACH, REACH), (REACH, REACH), (0, 0)])
    around = sliding_window_view(chips, (SQUARE, SQUARE), (0, 1))[rows, columns]
    features = np.column_stack([around.reshape(len(legal), -1), np.ones(len(legal))])
    scores = (features * weights[kinds]).sum(axis=1)
    odds = np.exp(scores - scores.max())
    picked = chance.choice(len(legal), p=odds / odds.sum())
    surprise = (np.arange(len(legal)) == picked) - odds / odds.sum()
    np.add.at(gradient, kinds, surprise[:, None] * features)
    return int(legal[picked]), gradient


def train(games: int, chance: np.random.Generator) -> Floats:
    table, weights = env(players=2), np.zeros(SHAPE)
    for game in range(games):
        table.reset(seed=game)
        gradients: dict[str, Floats] = defaultdict(lambda: np.zeros(SHAPE))
        for agent in table.agent_iter():
            seen, reward, is_over, is_cut_short, _ = table.last()
            assert seen
            if is_over or is_cut_short:
                weights += LEARNING_RATE * reward * gradients[agent]
                table.step(None)
            else:
                action, gradient = act(weights, seen, chance)
                gradients[agent] += gradient
                table.step(action)
    return weights


def wins_against_random(weights: Floats, games: int, chance: np.random.Generator) -> int:
    table, wins = env(players=2), 0
    for game in range(games):
        table.reset(seed=10**9 + game)  # deals that it has not trained on
        learner = table.possible_agents[game % 2]
        for agent in table.agent_iter():
            seen, reward, is_over, is_cut_short, _ = table.last()
            assert seen
            if is_over or is_cut_short:
                wins += agent == learner and reward > 0
                table.step(None)
            elif agent == learner:
                table.step(act(weights, seen, chance)[0])
            else:
                table.step(chance.choice(np.flatnonzero(seen["action_mask"])))
    return wins


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1500, help="to train on")
    parser.add_argument("--tests", type=int, default=400, help="games against random play")
    asked, chance = parser.parse_args(), np.random.default_rng(0)
    for name, games in (("Untrained", 0), ("Trained", asked.games)):
        wins = wins_against_random(train(games, chance), asked.tests, chance)
        print(f"{name}, it wins {wins} of {asked.tests} games against random play", flush=True)
