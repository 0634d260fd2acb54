"""Shares a match out among processes, and holds each bot to its time.

A worker's argument is JSON: `table`, the keys of a `new` line; `entrants`; `batches` of seeds, each
a start, a stop and a step; `time_limits`; and `fast_engine`. It prints its news as lines of JSON:

    seed, results, records    a deal is finished
    busy, limit, complaint    that bot has so many seconds, and this is the message if it hangs
    busy: null                it has finished
    fault                     its last word: why the match cannot go on, or null if all is played
"""

import json
import os
import queue
import subprocess
import sys
import threading
import time
from collections.abc import Generator, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from seqboard.bots.arena.match import Deal, Entrant, Match
from seqboard.bots.arena.process_tree import ProcessTree
from seqboard.simulation import unix_micropython
from seqboard_base import firmware_path
from seqboard_base.errors import Failure

USUAL_TIME_LIMIT = 30.0  # seconds
LEAST_TIME_TO_LOAD = 30.0

# A bot is loaded afresh for each batch. So what it remembers from game to game, such as a generator
# of its own, is the same however many workers there are.
_BOT_BATCHES = 32
_WATCH_SECONDS = 0.05
_SECONDS_TO_EXIT = 2.0

Finished = tuple[Deal, list[str]]  # with the record of each game


class Conditions(NamedTuple):
    table: str  # the keys of a `new` line, but for the seed
    seeds: range
    jobs: int
    on_micropython: bool
    time_limit: float
    firmware: Path | None


def try_out(bots: Sequence[Path], conditions: Conditions) -> None:
    """Raises Failure if a file is no bot, or the firmware does not take the rules."""
    list(_run(bots, [range(0)], conditions))


def play(match: Match, conditions: Conditions) -> Generator[Finished, None, None]:
    """Yields the deals as they finish."""
    seeds = conditions.seeds
    has_bot = any(isinstance(entrant, Path) for entrant in match)
    count = min(len(seeds), _BOT_BATCHES if has_bot else conditions.jobs)
    return _run(match, [seeds[first::count] for first in range(count)], conditions)


def _run(
    entrants: Sequence[Entrant], batches: list[range], conditions: Conditions
) -> Generator[Finished, None, None]:
    jobs = min(conditions.jobs, len(batches))
    finished: queue.Queue[Finished | None] = queue.Queue()
    with ExitStack() as cleanup:
        workers = []
        for job in range(jobs):
            workers.append(_Worker(entrants, batches[job::jobs], conditions, finished))
            cleanup.callback(workers[-1].stop)
        while workers:
            with suppress(queue.Empty):
                if news := finished.get(timeout=_WATCH_SECONDS):
                    yield news
            try:
                workers = [worker for worker in workers if not worker.has_ended()]
            except Failure:
                yield from _rest_of(finished)
                raise
        yield from _rest_of(finished)


def _rest_of(finished: "queue.Queue[Finished | None]") -> list[Finished]:
    return [news for _ in range(finished.qsize()) if (news := finished.get())]


@dataclass
class _Clock:
    """For a bot that never answers. The worker times one that does."""

    bot: str
    seconds_left: float
    complaint: str
    _read_at: float = field(default_factory=time.monotonic)

    def check(self) -> None:
        # A longer gap, as after Ctrl-Z, is time in which an answer may have come unheard.
        now = time.monotonic()
        self.seconds_left -= min(now - self._read_at, _WATCH_SECONDS)
        self._read_at = now
        if self.seconds_left < 0:
            raise Failure(self.complaint)


class _Worker:
    def __init__(
        self,
        entrants: Sequence[Entrant],
        batches: list[range],
        conditions: Conditions,
        finished: "queue.Queue[Finished | None]",
    ) -> None:
        self._entrants, self._conditions, self._finished = entrants, conditions, finished
        self._is_done = self._is_stopped = False
        self._clock: _Clock | None = None
        self._fault: str | None = None
        self._tree = ProcessTree(*_command(entrants, batches, conditions))
        self._process = self._tree.root
        self._listener = threading.Thread(target=self._listen, daemon=True)
        self._listener.start()

    def has_ended(self) -> bool:
        """Raises Failure if it has failed, or its bot is out of time."""
        if self._listener.is_alive() and self._process.poll() is None:
            if clock := self._clock:
                clock.check()
            return False
        self.stop()
        if not self._is_done:
            raise Failure(f"a player stopped with status {self._process.returncode}. {self._why()}")
        if self._fault:
            raise Failure(self._fault)
        return True

    def _why(self) -> str:
        if self._clock:
            return f"Does {self._clock.bot} end the process?"
        suspects = [each for each in self._entrants if isinstance(each, Path)]
        if suspects := [*filter(None, [self._conditions.firmware]), *suspects]:
            return f"Is there a mistake in {' or '.join(map(str, suspects))}?"
        return "Try --cpython" if self._conditions.on_micropython else "Try fewer --jobs"

    def stop(self) -> None:
        """With every process that its bots have started."""
        if self._is_stopped:
            return
        self._is_stopped = True
        if not self._listener.is_alive():  # let it tidy up, unless a bot's thread holds it
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(_SECONDS_TO_EXIT)
        self._tree.kill()
        self._listener.join(_SECONDS_TO_EXIT)

    def _listen(self) -> None:
        assert self._process.stdout
        with self._process.stdout as lines:
            for line in lines:
                if not line.startswith("{"):  # MicroPython prints a traceback here
                    sys.stderr.write(line)
                elif line.endswith("\n") and not self._take(json.loads(line)):
                    break
        self._finished.put(None)  # only to wake the arena

    def _take(self, news: dict[str, Any]) -> bool:
        """Says whether more is to come."""
        if "busy" in news:
            self._clock = news["busy"] and _Clock(news["busy"], news["limit"], news["complaint"])
        elif "seed" in news:
            self._finished.put((Deal(news["seed"], news["results"]), news["records"]))
        else:
            self._fault, self._is_done = news["fault"], True
        return not self._is_done


def _described(entrant: Entrant) -> dict[str, object]:
    if isinstance(entrant, Path):
        return {"bot": str(entrant)}
    return {"level": entrant} if isinstance(entrant, int) else {}


def _command(
    entrants: Sequence[Entrant], batches: list[range], conditions: Conditions
) -> tuple[list[str], dict[str, str]]:
    levels = sum(isinstance(entrant, int) for entrant in entrants)
    fast_engine = conditions.on_micropython and levels > 0
    limit = conditions.time_limit
    order = {
        "table": conditions.table,
        "entrants": list(map(_described, entrants)),
        "batches": [(seeds.start, seeds.stop, seeds.step) for seeds in batches],
        "time_limits": {"move": limit, "load": max(limit, LEAST_TIME_TO_LOAD)},
        "fast_engine": fast_engine,
    }
    firmware = (conditions.firmware or firmware_path.FIRMWARE).resolve()
    if fast_engine and levels == 2:
        script = Path(__file__).with_name("level_worker.py")
        return unix_micropython.command(script, json.dumps(order), firmware=firmware)
    # The order of a set of strings or of moves follows from their hashes.
    environment = {**os.environ, "PYTHONHASHSEED": "0"}
    if conditions.firmware:
        environment[firmware_path.OWN_FIRMWARE] = str(firmware)
    if fast_engine:
        environment[unix_micropython.VARIABLE] = str(unix_micropython.find())
        environment[unix_micropython.ROOT_VARIABLE] = str(unix_micropython.root(firmware))
    module = f"{__package__}.{'level_worker' if levels == 2 else 'bot_worker'}"
    # -P: no module in the user's folder takes the place of one of Python's.
    return [sys.executable, "-P", "-m", module, json.dumps(order)], environment
