"""Games of the computer against itself."""

import random

from seqboard_fw.sequence import computer
from seqboard_fw.sequence.game import Game
from seqboard_fw.sequence.options import Options

TABLES = (
    "players=2",
    "players=2 goal=3 lift=opponent draw=manual computer=1,2",
    "players=3",
    "players=4 cards=real computer=2,3",
    "players=6 sides=3 goal=2",
    "players=12 goal=1",
)


def thought(thinker):
    while not thinker.think():
        pass
    return thinker.move


def self_play(table, seed=7):
    """Yields the game before each move, with the thinker that has chosen it and its level."""
    game, thinker, levels = Game(Options(table, seed)), computer.Thinker(), random.Random(seed)
    while game.can_go_on():
        level = levels.randint(1, computer.TOP_LEVEL)
        thinker.start(game, level, len(game.history))
        move = thought(thinker)
        yield game, thinker, level
        game.play(move)
    assert game.result is not None
