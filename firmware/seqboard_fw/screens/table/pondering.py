"""The computer at work on one move or one hint. It lasts no longer than that."""

from seqboard_fw.sequence.computer.advice import reason_for
from seqboard_fw.sequence.computer.thinker import TOP_LEVEL, Thinker
from seqboard_fw.sequence.game import Game


class Pondering:
    def __init__(self, game: Game, level: int | None) -> None:
        """Without a level it is a hint."""
        seed = (game.options.seed & 0xFFFFFFF) + len(game.history)  # a small integer
        self.thinker = Thinker()
        self.thinker.start(game, level or TOP_LEVEL, seed)

    def reason(self) -> tuple[str, int, int]:
        return reason_for(self.thinker)
