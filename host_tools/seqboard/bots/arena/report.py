"""Prints an arena's results: for people as they come, or for programs at the end."""

import json
from collections.abc import Sequence
from pathlib import Path

from seqboard.bots.arena.match import Deal, Match, Score, name_of, score
from seqboard.bots.arena.workers import Conditions
from seqboard_base.errors import Failure

Standings = Sequence[tuple[Path, Score]]


def _score_of(deals: Sequence[Deal]) -> Score:
    return score([deal.share for deal in deals])


class TextReport:
    def __init__(self, players: int, sides: int, conditions: Conditions) -> None:
        self._sides = sides
        print(
            f"{players} players, {len(conditions.seeds) * sides} games a match,"
            f" on {'MicroPython' if conditions.on_micropython else 'CPython'};"
            f" an even match scores {1 / sides:.1%}",
            flush=True,
        )

    def add(self, match: Match, deals: Sequence[Deal]) -> None:
        print(f"{match}: {_score_of(deals)}", flush=True)

    def break_off(self, match: Match, deals: Sequence[Deal], failure: Failure) -> None:
        if deals:
            games = len(deals) * self._sides
            print(f"{match}, in the {games} games finished: {_score_of(deals)}", flush=True)

    def end(self, standings: Standings) -> None:
        if standings:
            print("Over all their matches:")
        for bot, total in standings:
            place = 1 + sum(other.share > total.share for _, other in standings)
            print(f"{place}. {bot}: {total}")


class JsonReport:
    def __init__(self, players: int, sides: int, conditions: Conditions) -> None:
        self._sides = sides
        self._matches: list[dict[str, object]] = []
        self._heading = {
            "players": players,
            "sides": sides,
            "table": conditions.table,
            "seed": conditions.seeds.start,
        }

    def add(self, match: Match, deals: Sequence[Deal]) -> None:
        games = len(deals) * self._sides
        wins, draws = sum(deal.wins for deal in deals), sum(deal.draws for deal in deals)
        names = {"challenger": name_of(match.challenger), "holder": name_of(match.holder)}
        counts = {"games": games, "wins": wins, "draws": draws, "losses": games - wins - draws}
        self._matches.append({**names, **counts, **_score_of(deals)._asdict()})

    def break_off(self, match: Match, deals: Sequence[Deal], failure: Failure) -> None:
        if deals:
            self.add(match, deals)
        self._print([], str(failure))

    def end(self, standings: Standings) -> None:
        self._print(standings, None)

    def _print(self, standings: Standings, error: str | None) -> None:
        ranks = [{"bot": str(bot), **total._asdict()} for bot, total in standings]
        results = {"matches": self._matches, "standings": ranks, "error": error}
        print(json.dumps(self._heading | results), flush=True)
