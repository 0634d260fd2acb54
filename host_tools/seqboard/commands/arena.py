"""`seqboard arena`: plays the computer's levels and bots against each other."""

import argparse
import math
import os
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from rich.console import Console
from rich.markup import escape
from rich.progress import track

from seqboard import arena
from seqboard.bots.bot import Bot
from seqboard.simulation import unix_micropython
from seqboard_base.errors import Failure
from seqboard_fw.common.errors import Refusal
from seqboard_fw.sequence.computer import TOP_LEVEL
from seqboard_fw.sequence.options import HAND_SIZES, Options

MOST_GAMES = 10_000_000
MOST_JOBS = 256
MOST_SEED = 2**32 - 1


def add_arguments(parser: argparse.ArgumentParser) -> None:
    players = parser.add_mutually_exclusive_group()
    players.add_argument("--bot", metavar="FILE", type=Path, help="a Python file with choose(view)")
    parser.add_argument(
        "--against",
        metavar="LEVEL|FILE",
        type=_level_or_bot,
        help=f"whom the bot plays (default: level {TOP_LEVEL})",
    )
    players.add_argument(
        "--levels",
        type=_between(1, TOP_LEVEL),
        nargs=2,
        metavar=("CHALLENGER", "HOLDER"),
        help="two levels to match (default: each level against the one below it)",
    )
    parser.add_argument(
        "--games",
        metavar="N",
        type=_between(1, MOST_GAMES),
        default=400,
        help="in each match (default: 400)",
    )
    parser.add_argument(
        "--players", type=int, choices=sorted(HAND_SIZES), default=2, help="default: 2"
    )
    parser.add_argument("--sides", type=int, choices=(2, 3), help="for 6 or 12 players")
    parser.add_argument("--goal", type=int, choices=(1, 2, 3), help="sequences to win")
    parser.add_argument(
        "--seed", metavar="N", type=_between(0, MOST_SEED), default=0, help="of the first deal"
    )
    parser.add_argument(
        "--jobs",
        metavar="N",
        type=_between(1, MOST_JOBS),
        default=os.cpu_count() or 1,
        help="games at a time (default: one for each core)",
    )
    parser.add_argument(
        "--cpython", action="store_true", help="do not use MicroPython, even if it is installed"
    )


def run(arguments: argparse.Namespace) -> None:
    table = _table(arguments)
    deals = math.ceil(arguments.games / table.sides)  # each is played once from every side
    seeds = range(arguments.seed, arguments.seed + deals)
    on_micropython = not arguments.cpython and unix_micropython.find() is not None
    pairings = _pairings(arguments)
    print(
        f"{table.players} players, {len(seeds) * table.sides} games a match,"
        f" on {'MicroPython' if on_micropython else 'CPython'};"
        f" an even match scores {1 / table.sides:.1%}"
    )
    for challenger, holder in pairings:
        _play(arena.Match(table, challenger, holder, seeds), arguments.jobs, on_micropython)


def _pairings(arguments: argparse.Namespace) -> list[tuple[int | Path, int | Path]]:
    if arguments.bot:
        pairing = (arguments.bot, arguments.against or TOP_LEVEL)
        for bot in pairing:
            if isinstance(bot, Path):
                Bot(bot)  # a file that is no bot is refused before any game
        return [pairing]
    if arguments.against:
        raise Failure("--against names a bot's opponent. Give --bot FILE too, or use --levels")
    if arguments.levels:
        return [tuple(arguments.levels)]
    return [(level, level - 1) for level in range(2, TOP_LEVEL + 1)]


def _play(match: arena.Match, jobs: int, on_micropython: bool) -> None:
    name = f"{_name(match.challenger)} against {_name(match.holder)}"
    console, shares = Console(stderr=True), []
    try:
        with closing(arena.play(match, jobs, on_micropython)) as deals:
            for share in track(
                deals,
                escape(name),
                len(match.seeds),
                console=console,
                transient=True,
                disable=not console.is_terminal,
            ):
                shares.append(share)
    except Failure:
        if shares:
            _report(f"{name}, in the {len(shares) * match.table.sides} games finished", shares)
        raise
    _report(name, shares)


def _report(name: str, shares: list[float]) -> None:
    share, low, high = arena.score(shares)
    print(f"{name}: {share:.1%} (95% interval {low:.1%} to {high:.1%})", flush=True)


def _name(player: int | Path) -> str:
    return f"level {player}" if isinstance(player, int) else str(player)


def _level_or_bot(text: str) -> int | Path:
    is_number = text.strip().lstrip("-").isdecimal()
    return _between(1, TOP_LEVEL)(text) if is_number else Path(text)


def _table(arguments: argparse.Namespace) -> Options:
    given = {key: getattr(arguments, key) for key in ("players", "sides", "goal")}
    try:
        return Options(" ".join(f"{key}={value}" for key, value in given.items() if value))
    except Refusal as refusal:
        raise Failure(f"{refusal}. Change --players or --sides") from None


def _between(least: int, most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not least <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"{text} is not from {least} to {most}")
        return int(text)

    return number
