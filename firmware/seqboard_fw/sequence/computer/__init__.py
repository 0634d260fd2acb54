"""The computer opponent. See docs/computer.md."""

from seqboard_fw.common.long_work import between_slices
from seqboard_fw.sequence.computer.thinker import TOP_LEVEL, Thinker
from seqboard_fw.sequence.game import Game

__all__ = ["TOP_LEVEL", "Thinker", "choose"]


def choose(game: Game, level: int, seed: int) -> int:
    """Thinks to the end at once, with a `Thinker` of its own."""
    thinker = Thinker()
    thinker.start(game, level, seed)
    while not thinker.think():
        between_slices()
    return thinker.move
