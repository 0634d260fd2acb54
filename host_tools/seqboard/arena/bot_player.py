"""Plays its share of an arena's deals when a bot is in the match. It takes and prints what
`player` does, with a bot's file in place of a level, and reports a bot's fault as a line of JSON.
"""

import json
import os
import random
import sys
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from subprocess import PIPE, Popen

from seqboard.arena.player import thinking_seed
from seqboard.bots.bot import Bot, BotFault
from seqboard.library.game import Game
from seqboard.library.move import Move
from seqboard.simulation import unix_micropython
from seqboard_base.errors import Failure
from seqboard_fw.common.errors import Illegal

Player = Callable[[Game], object]  # makes one move


def _thinking_seed(game: Game) -> int:
    return thinking_seed(game.seed, len(game.history))


class _FastEngine:
    """The computer on MicroPython, where its network is machine code."""

    def __init__(self, cleanup: ExitStack) -> None:
        words, environment = unix_micropython.command(
            "-c", unix_micropython.SERVE_PROTOCOL, heap_kb=None
        )
        root = unix_micropython.root()
        engine = Popen(words, env=environment, cwd=root, stdin=PIPE, stdout=PIPE, text=True)
        self._process = cleanup.enter_context(engine)
        self._record: list[str] = []  # as the engine has it

    def suggest(self, game: Game, level: int) -> Move:
        record = game.record().splitlines()
        known = len(self._record) if record[: len(self._record)] == self._record else 0
        for line in record[known:]:
            self._ask(line if line.startswith("new ") else f"play {line}")
        self._record = record
        return Move(json.loads(self._ask(f"go level={level} seed={_thinking_seed(game)}"))["move"])

    def _ask(self, request: str) -> str:
        assert self._process.stdout
        print(request, file=self._process.stdin, flush=True)
        return self._process.stdout.readline()


def _player(name: str, engine: _FastEngine | None) -> Player:
    if name.isdecimal() and engine:
        return lambda game: game.play(engine.suggest(game, int(name)))
    if name.isdecimal():
        return lambda game: game.play(game.suggest(int(name), _thinking_seed(game)))
    bot = Bot(Path(name))

    def play(game: Game) -> None:
        view = game.view(game.turn)
        move = bot.choose(view)
        try:
            game.play(move, view.seat)
        except Illegal as refusal:
            raise bot.refused(view, move, refusal) from None

    return play


def _play(game: Game, challenging_side: int, challenger: Player, holder: Player) -> str:
    """Returns the result. A game that reaches the limit on moves is a draw."""
    random.seed(f"{game.seed} {challenging_side}")  # so that a bot which uses it repeats
    try:
        while not game.is_over:
            (challenger if (game.turn - 1) % game.sides == challenging_side else holder)(game)
    except BotFault as fault:
        raise Failure(f"{fault}\nThe game so far, for Game.from_record:\n{game.record()}") from None
    return game.result or "draw"


def main(table: str, challenger: str, holder: str, *numbers: str) -> None:
    start, stop, step, on_micropython = map(int, numbers)
    with ExitStack() as cleanup:
        results = cleanup.enter_context(open(os.dup(sys.stdout.fileno()), "w"))
        os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # whatever a bot writes is no result
        engine = _FastEngine(cleanup) if on_micropython else None
        try:
            players = _player(challenger, engine), _player(holder, engine)
            for seed in range(start, stop, step):
                deal = Game.from_record(f"new {table} seed={seed}")
                ends = [_play(deal.copy(), side, *players) for side in range(deal.sides)]
                wins = sum(end == letter for end, letter in zip(ends, "bgr", strict=False))
                print(wins, ends.count("draw"), file=results, flush=True)
        except Failure as failure:
            print(json.dumps(str(failure).rstrip()), file=results, flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
