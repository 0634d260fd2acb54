"""Who meets whom when there are several bots, and how they rank."""

import statistics
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import combinations, permutations, product
from pathlib import Path

from seqboard.bots.arena.match import Deal, Entrant, Match, Score, score


def matches(bots: Sequence[Path], opponents: Sequence[Entrant], sides: int) -> list[Match]:
    """With three sides the holder has two of them, so each bot takes its turn as challenger."""
    among_bots = combinations(bots, 2) if sides == 2 else permutations(bots, 2)
    return [Match(*pair) for pair in [*among_bots, *product(bots, opponents)]]


def standings(
    bots: Sequence[Path], played: Mapping[Match, Sequence[Deal]], sides: int
) -> list[tuple[Path, Score]]:
    """Best first. All matches have the same deals, so the interval goes by deals here too."""
    shares: dict[Entrant, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    for match, deals in played.items():
        for deal in deals:
            shares[match.challenger][deal.seed].append(deal.share)
            if sides == 2:
                shares[match.holder][deal.seed].append(1 - deal.share)
    scores = [(bot, score(list(map(statistics.fmean, shares[bot].values())))) for bot in bots]
    return sorted(scores, key=lambda row: -row[1].share)
