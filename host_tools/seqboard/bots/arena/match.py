"""What a match is, and how it is scored. Each deal is played once from every side."""

import math
import statistics
from collections.abc import Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from seqboard_fw.sequence.board import SIDE_LETTERS

RANDOM: Literal["random"] = "random"
Entrant = int | Path | Literal["random"]  # a level, a bot's file, or random play

_Z_95 = statistics.NormalDist().inv_cdf(0.975)


class Match(NamedTuple):
    challenger: Entrant
    holder: Entrant  # who has all the other sides

    def __str__(self) -> str:
        return f"{name_of(self.challenger)} against {name_of(self.holder)}"


class Deal(NamedTuple):
    """One game for each side that the challenger can take, Blue first."""

    seed: int
    results: list[str]  # a side's letter, or "draw"

    @property
    def wins(self) -> int:
        return sum(result == SIDE_LETTERS[side] for side, result in enumerate(self.results))

    @property
    def draws(self) -> int:
        return self.results.count("draw")

    @property
    def share(self) -> float:
        """The challenger's. A draw is shared out."""
        sides = len(self.results)
        return (self.wins + self.draws / sides) / sides


class Score(NamedTuple):
    share: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.share:.1%} (95% interval {self.low:.1%} to {self.high:.1%})"


def name_of(entrant: Entrant) -> str:
    return f"level {entrant}" if isinstance(entrant, int) else str(entrant)


def score(shares: Sequence[float]) -> Score:
    """The mean and its 95% interval, by deals, since the games of one deal share their luck.

    The interval counts one more deal lost and one more won, so that a short or one-sided match
    does not look certain.
    """
    padded = [*shares, 0.0, 1.0]
    middle = statistics.fmean(padded)
    reach = _Z_95 * statistics.stdev(padded) / math.sqrt(len(padded))
    return Score(statistics.fmean(shares), max(0, middle - reach), min(1, middle + reach))
