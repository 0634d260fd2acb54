"""A match. Each deal is played once for every side that the challenger can take."""

import json
import math
import os
import queue
import statistics
import subprocess
import sys
import threading
from collections.abc import Generator
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from seqboard.simulation import unix_micropython
from seqboard_base.errors import Failure
from seqboard_fw.sequence.options import Options

_Z_95 = statistics.NormalDist().inv_cdf(0.975)


class Match(NamedTuple):
    table: Options
    challenger: int | Path  # a level, or a bot's file
    holder: int | Path
    seeds: range


class Score(NamedTuple):
    share: float
    low: float
    high: float


def play(match: Match, jobs: int, on_micropython: bool) -> Generator[float, None, None]:
    """Yields the challenger's share of each deal, as the deals finish. A draw is shared out."""
    sides, jobs = match.table.sides, min(jobs, len(match.seeds))
    lines: queue.Queue[str | subprocess.Popen[str]] = queue.Queue()
    with ExitStack() as cleanup:
        for job in range(jobs):
            seeds = match.seeds[job::jobs]
            player = cleanup.enter_context(_start(match, seeds, on_micropython))
            reader = threading.Thread(target=_forward, args=(player, len(seeds), lines))
            cleanup.callback(reader.join)
            cleanup.callback(player.kill)
            reader.start()
        for _ in match.seeds:
            line = lines.get()
            if not isinstance(line, str):
                advice = "Try --cpython" if on_micropython else "Try fewer --jobs"
                if bots := " or ".join(map(str, _bots_in(match))):
                    advice = f"Does {bots} end the process?"
                raise Failure(f"a player stopped with status {line.returncode}. {advice}")
            if line.startswith('"'):  # a bot's fault
                raise Failure(json.loads(line))
            wins, draws = map(int, line.split())
            yield (wins + draws / sides) / sides


def score(shares: list[float]) -> Score:
    """The mean and its 95% interval, by deals, since the games of one deal share their luck.

    The interval counts one more deal lost and one more won, so that a short or one-sided match
    does not look certain.
    """
    padded = [*shares, 0.0, 1.0]
    middle = statistics.fmean(padded)
    reach = _Z_95 * statistics.stdev(padded) / math.sqrt(len(padded))
    return Score(statistics.fmean(shares), max(0, middle - reach), min(1, middle + reach))


def _bots_in(match: Match) -> list[Path]:
    return [each for each in (match.challenger, match.holder) if isinstance(each, Path)]


def _start(match: Match, seeds: range, on_micropython: bool) -> subprocess.Popen[str]:
    # A bot's file may be called 3, which is then no level.
    names = [
        f"./{each}" if str(each).isdecimal() and isinstance(each, Path) else str(each)
        for each in (match.challenger, match.holder)
    ]
    arguments = [match.table.table_keys(), *names, *map(str, (seeds.start, seeds.stop, seeds.step))]
    environment = dict(os.environ)
    # -P: no module in the user's folder takes the place of one of Python's.
    python = [sys.executable, "-P", "-m"]
    if _bots_in(match):
        words = [*python, "seqboard.arena.bot_player", *arguments, str(int(on_micropython))]
        if on_micropython:
            environment[unix_micropython.ROOT_VARIABLE] = str(unix_micropython.root())
    elif on_micropython:
        script = Path(__file__).with_name("player.py")
        words, environment = unix_micropython.command(script, *arguments, heap_kb=None)
    else:
        words = [*python, "seqboard.arena.player", *arguments]
    # In a session of its own, so that Ctrl-C reaches only the arena, which then ends the player.
    return subprocess.Popen(
        words, env=environment, stdout=subprocess.PIPE, text=True, start_new_session=True
    )


def _forward(
    player: subprocess.Popen[str], deals: int, lines: "queue.Queue[str | subprocess.Popen[str]]"
) -> None:
    """Passes on the player's results, and then the player itself if it has failed."""
    for line in player.stdout or ():
        if line[:1].isdigit() or line.startswith('"'):
            lines.put(line)
            deals -= 1
        else:  # MicroPython may print a traceback here
            sys.stderr.write(line)
    if player.wait() or deals:
        lines.put(player)
