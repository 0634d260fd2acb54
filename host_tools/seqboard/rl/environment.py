"""The environment: one agent for each seat, taking turns."""

import random
from collections.abc import Iterable
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from seqboard.library.arguments import Value, whole_number
from seqboard.library.drawing import picture_of
from seqboard.library.game import Game, View
from seqboard.library.move import Move
from seqboard.library.refusals import AlreadyWorded
from seqboard.library.sight import progress
from seqboard.rl.actions import ACTION_COUNT, legal_actions
from seqboard.rl.observations import PLANES, Observation, observe_with
from seqboard.rl.pixels import painted
from seqboard_fw.common.errors import Illegal, Malformed
from seqboard_fw.sequence.board import SIDE_LETTERS

_RENDER_MODES = ("ansi", "human", "rgb_array")


def env(players: int = 2, render_mode: str | None = None, **keys: Value) -> AECEnv[str, Any, Any]:
    """Takes the keys that `Game` takes, but for `seed`, which `reset` takes."""
    return OrderEnforcingWrapper(SequenceEnv(players, render_mode, **keys))


class SequenceEnv(AECEnv[str, Any, Any]):
    game: Game  # the one in play, with every secret

    def __init__(self, players: int = 2, render_mode: str | None = None, **keys: Value) -> None:
        if render_mode not in (None, *_RENDER_MODES):
            raise Malformed(f"render_mode must be None or one of {', '.join(_RENDER_MODES)}")
        if "seed" in keys:
            raise Malformed("an environment takes its seed in reset(seed=...)")
        # An iterator would be used up by the first game.
        self._keys: dict[str, Value] = {
            key: value if isinstance(value, str) or not isinstance(value, Iterable) else list(value)
            for key, value in keys.items()
        }
        sample = Game(players, **self._keys)
        if sample.is_over:
            raise Illegal("game_over")
        self.metadata = {
            "name": "sequence_v0",
            "render_modes": list(_RENDER_MODES),
            "render_fps": 2,
            "is_parallelizable": False,
        }
        self.render_mode = render_mode
        self.possible_agents = [f"seat_{seat}" for seat in range(1, sample.players + 1)]
        self.observation_spaces = {agent: _observation_space() for agent in self.possible_agents}
        self.action_spaces = {
            agent: spaces.Discrete(ACTION_COUNT) for agent in self.possible_agents
        }
        self._seeds = random.Random()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed deals as it does for `Game`, and decides the deals of the resets that follow."""
        players = len(self.possible_agents)
        deal = self._seeds.getrandbits(64) if seed is None else seed
        self.game = Game(players, seed=deal, **self._keys)
        self._seeds.seed(self.game.seed)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._await_move()

    def observe(self, agent: str) -> Observation:
        seat = self.possible_agents.index(agent) + 1
        if seat == self._view.seat:
            return observe_with(self._view, self._actions)
        return observe_with(self.game.view(seat), [])

    def step(self, action: int | None) -> None:
        """An action that the mask rules out raises Illegal, and changes nothing."""
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        self.game.play(self._move_for(action))
        if self.game.is_legal("draw"):
            self.game.play("draw")
        if self.game.is_over:
            self._end()
        self._await_move()

    def _move_for(self, action: object) -> Move:
        if isinstance(action, np.ndarray) and action.ndim == 0:  # which a Discrete space contains
            action = action.item()
        number = whole_number("an action", action, 0, ACTION_COUNT - 1)
        if number not in self._actions:
            sentence = f"Action {number} is not in the action_mask of {self.agent_selection}"
            raise AlreadyWorded("masked_action", sentence)
        return self._actions[number]

    def _await_move(self) -> None:
        self._view: View = self.game.view(self.game.turn)
        self._actions = legal_actions(self._view)
        self.agent_selection = self.possible_agents[self.game.turn - 1]
        if self.render_mode == "human":
            self.render()

    def _end(self) -> None:
        """The sides' rewards add up to nothing."""
        result, sides = self.game.result, self.game.sides
        for index, agent in enumerate(self.possible_agents):
            if result not in (None, "draw"):
                has_won = SIDE_LETTERS[index % sides] == result
                self.rewards[agent] = 1.0 if has_won else -1 / (sides - 1)
            self.terminations[agent], self.truncations[agent] = result is not None, result is None
        self._accumulate_rewards()

    def render(self) -> str | NDArray[np.uint8] | None:
        """For someone who watches, so it shows every hand."""
        hands = dict(enumerate(self.game.state()["hands"], 1))
        if self.render_mode == "rgb_array":
            return np.array(painted(picture_of(self._view, hands)))
        if self.render_mode is None:
            raise AlreadyWorded("no_render_mode", "To render, give env() a render_mode")
        lines = [f"Seat {seat} holds {' '.join(hand)}" for seat, hand in hands.items() if hand]
        text = "\n".join([str(self.game), *lines, progress(self.game.turn, self.game.result)])
        if self.render_mode == "ansi":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """It holds nothing open."""


def _observation_space() -> spaces.Space[Any]:
    return spaces.Dict(
        observation=spaces.Box(0, 1, (10, 10, len(PLANES)), np.float32),
        action_mask=spaces.Box(0, 1, (ACTION_COUNT,), np.int8),
    )
