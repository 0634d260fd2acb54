"""`seqboard arena`: plays bots, the computer's levels and random play against each other."""

import argparse
import math
import os
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from rich.markup import escape
from rich.progress import TaskProgressColumn, TimeRemainingColumn

from seqboard.bots.arena import records, round_robin, workers
from seqboard.bots.arena.match import RANDOM, Deal, Entrant, Match
from seqboard.bots.arena.report import JsonReport, TextReport
from seqboard.bundle import refuse_an_earlier_release
from seqboard.commands.progress import progress_bar
from seqboard.library.arguments import tidied
from seqboard.simulation import unix_micropython
from seqboard_base.errors import Failure
from seqboard_fw.common.errors import Refusal
from seqboard_fw.sequence.computer import TOP_LEVEL
from seqboard_fw.sequence.options import HAND_SIZES, Options

MOST_GAMES = 10_000_000
MOST_JOBS = 256
MOST_SEED = 2**32 - 1


def add_arguments(parser: argparse.ArgumentParser) -> None:
    _add_entrants(parser)
    _add_table(parser)
    add = parser.add_argument
    add(
        "--time-limit",
        metavar="SECONDS",
        type=_seconds,
        default=workers.USUAL_TIME_LIMIT,
        help="for each move of a bot (default: %(default)g)",
    )
    add("--json", action="store_true", help="print the results as JSON")
    add("--records", metavar="DIR", type=Path, help="keep every game in this folder")
    add(
        "--jobs",
        metavar="N",
        type=_between(1, MOST_JOBS),
        default=os.cpu_count() or 1,
        help="games at a time (default: one for each core)",
    )
    add("--cpython", action="store_true", help="do not use MicroPython, even if it is installed")


def _add_entrants(parser: argparse.ArgumentParser) -> None:
    players = parser.add_mutually_exclusive_group()
    players.add_argument(
        "--bot",
        metavar="FILE",
        type=Path,
        nargs="+",
        action="extend",
        default=[],
        help="a Python file with choose(view). Several play a round robin",
    )
    parser.add_argument(
        "--against",
        metavar="LEVEL|random|FILE",
        type=_entrant,
        nargs="+",
        action="extend",
        default=[],
        help=f"whom each bot plays (default for a single bot: level {TOP_LEVEL})",
    )
    players.add_argument(
        "--levels",
        type=_between(1, TOP_LEVEL),
        nargs=2,
        metavar=("CHALLENGER", "HOLDER"),
        help="two levels to match (default: each level against the one below it)",
    )


def _add_table(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    games = _between(1, MOST_GAMES)
    add("--games", metavar="N", type=games, default=400, help="in each match (default: 400)")
    add("--players", type=int, choices=sorted(HAND_SIZES), default=2, help="default: 2")
    add("--sides", type=int, choices=(2, 3), help="for 6 or 12 players")
    add("--goal", type=int, choices=(1, 2, 3), help="sequences to win")
    add("--rules", metavar="KEYS", default="", help="more keys of `new`, such as lift=opponent")
    add("--firmware", metavar="DIR", type=Path, help="play by the rules of your own copy")
    add("--seed", metavar="N", type=_between(0, MOST_SEED), default=0, help="of the first deal")


def run(arguments: argparse.Namespace) -> None:
    sides = _sides(arguments)
    conditions, matches = _conditions(arguments, sides), _matches(arguments, sides)
    bots = [each for each in (*arguments.bot, *arguments.against) if isinstance(each, Path)]
    if bots or arguments.rules or arguments.firmware:
        workers.try_out(bots, conditions)
    if arguments.records:
        if arguments.records.exists() and not arguments.records.is_dir():
            raise Failure(f"{arguments.records} is not a folder. Name one with --records")
        arguments.records.mkdir(parents=True, exist_ok=True)
    report = (JsonReport if arguments.json else TextReport)(arguments.players, sides, conditions)
    played: dict[Match, list[Deal]] = {}
    for match in matches:
        deals = played[match] = list[Deal]()
        try:
            _play(match, conditions, deals, arguments.records)
        except Failure as failure:
            report.break_off(match, deals, failure)
            raise
        report.add(match, deals)
    is_round_robin = len(arguments.bot) > 1
    report.end(round_robin.standings(arguments.bot, played, sides) if is_round_robin else [])


def _play(
    match: Match, conditions: workers.Conditions, deals: list[Deal], folder: Path | None
) -> None:
    """Adds to `deals`, which thus keeps those that came before a fault."""
    bar, name = progress_bar(TaskProgressColumn(), TimeRemainingColumn()), escape(str(match))
    with closing(workers.play(match, conditions)) as finishing, bar:
        for deal, games in bar.track(finishing, len(conditions.seeds), description=name):
            deals.append(deal)
            if folder:
                records.keep(folder, match, deal.seed, games)


def _matches(arguments: argparse.Namespace, sides: int) -> list[Match]:
    bots, opponents = arguments.bot, list(dict.fromkeys(arguments.against))
    if len(bots) > 1:
        for bot in bots:
            if [*bots, *opponents].count(bot) > 1:
                raise Failure(f"{bot} is in the round robin twice. Name it once")
        return round_robin.matches(bots, opponents, sides)
    if bots:
        return [Match(bots[0], opponent) for opponent in opponents or [TOP_LEVEL]]
    if opponents:
        raise Failure("--against names a bot's opponent. Give --bot FILE too, or use --levels")
    if arguments.levels:
        return [Match(*arguments.levels)]
    return [Match(level, level - 1) for level in range(2, TOP_LEVEL + 1)]


def _sides(arguments: argparse.Namespace) -> int:
    try:
        return Options(_keys(players=arguments.players, sides=arguments.sides)).sides
    except Refusal as refusal:
        raise Failure(f"{refusal}. Change --players or --sides") from None


def _conditions(arguments: argparse.Namespace, sides: int) -> workers.Conditions:
    if arguments.firmware:
        if not (arguments.firmware / "seqboard_fw" / "sequence").is_dir():
            raise Failure(f"{arguments.firmware} has no seqboard_fw. Name the firmware's folder")
        refuse_an_earlier_release(arguments.firmware)
    keys = _keys(players=arguments.players, sides=sides, goal=arguments.goal)
    try:
        table = tidied(f"{keys} {arguments.rules}")
    except Refusal as refusal:
        raise Failure(f"{refusal}. Change --rules") from None
    deals = math.ceil(arguments.games / sides)  # each is played once from every side
    return workers.Conditions(
        table=table,
        seeds=range(arguments.seed, arguments.seed + deals),
        jobs=arguments.jobs,
        on_micropython=not arguments.cpython and unix_micropython.find() is not None,
        time_limit=arguments.time_limit,
        firmware=arguments.firmware,
    )


def _keys(**given: int | None) -> str:
    return " ".join(f"{key}={value}" for key, value in given.items() if value)


def _entrant(text: str) -> Entrant:
    if text.strip().lower() == RANDOM:
        return RANDOM
    is_number = text.strip().lstrip("-").isdecimal()
    return _between(1, TOP_LEVEL)(text) if is_number else Path(text)


def _seconds(text: str) -> float:
    try:
        if float(text) > 0:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{text} is not a number of seconds above 0, such as 0.5")


def _between(least: int, most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not least <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"{text} is not from {least} to {most}")
        return int(text)

    return number
