"""How fast the library plays, beside python-chess: `python -m seqboard_dev.speed`.

The contestants take short turns, each timed by the processor time that it used, so that a busy
machine slows them alike.
"""

import random
import statistics
import time
from collections.abc import Callable

import chess

from seqboard import Game

ROUNDS = 31
SECONDS_A_TURN = 0.15


def chess_loop(seed: int) -> int:
    """Each of these plays one random game, and returns its number of moves."""
    board, chance = chess.Board(), random.Random(seed)
    while not board.is_game_over():
        board.push(chance.choice(list(board.legal_moves)))
    return len(board.move_stack)


def bare_chess_loop(seed: int) -> int:
    """Quicker, as it never asks whether the game is drawn."""
    board, chance = chess.Board(), random.Random(seed)
    while len(board.move_stack) < 300 and (legal := list(board.legal_moves)):
        board.push(chance.choice(legal))
    return len(board.move_stack)


def sequence_loop(seed: int) -> int:
    game, chance = Game(seed=seed), random.Random(seed)
    while not game.is_over:
        game.play(chance.choice(game.legal_moves()))
    return game.move_count


def sequence_playout(seed: int) -> int:
    game = Game(seed=seed)
    game.playout(seed)
    return game.move_count


def rate(work: Callable[[int], int], first_seed: int) -> float:
    """What `work` counts, for each second of processor time."""
    start, count, seed = time.process_time(), 0, first_seed
    while (seconds := time.process_time() - start) < SECONDS_A_TURN:
        count, seed = count + work(seed), seed + 1
    return count / seconds


def compare_with_chess(rounds: int) -> None:
    contestants = {
        f"python-chess {chess.__version__}": chess_loop,
        "the same, blind to draws": bare_chess_loop,
        "a loop over legal_moves()": sequence_loop,
        "playout()": sequence_playout,
    }
    turns = [[rate(play, 1000 * turn) for play in contestants.values()] for turn in range(rounds)]
    print(f"Moves a second in random games: the median of {rounds} rounds, and the quartiles")
    for index, name in enumerate(contestants):
        low, ratio, high = statistics.quantiles([turn[index] / turn[0] for turn in turns])
        moves = statistics.median(turn[index] for turn in turns)
        print(f"{name:28}{moves:8,.0f}  {ratio:.2f} times python-chess ({low:.2f} to {high:.2f})")


def time_single_calls() -> None:
    games = [Game(seed=seed) for seed in range(20)]
    for game in games:
        while game.move_count < 30 and not game.is_over:
            game.play(game.suggest(level=1))
    games = [game for game in games if not game.is_over]
    views = [game.view(game.turn) for game in games]
    waiting = [game.view(3 - game.turn) for game in games]
    calls: dict[str, Callable[[], list[object]]] = {
        "game.position()": lambda: [game.position() for game in games],
        "game.copy()": lambda: [game.copy() for game in games],
        "game.view(seat)": lambda: [game.view(game.turn) for game in games],
        "view.sample()": lambda: [view.sample() for view in views],
        "view.evaluate(), waiting": lambda: [view.evaluate() for view in waiting],
        "view.evaluate(), to move": lambda: [view.evaluate() for view in views],
        "view.suggest()": lambda: [view.suggest() for view in views],
    }
    print("Milliseconds a call, 30 moves into a game of two")
    for name, call in calls.items():
        print(f"{name:28}{1000 / _calls_a_second(call):8.3f}")


def _calls_a_second(calls: Callable[[], list[object]]) -> float:
    return statistics.median(rate(lambda _: len(calls()), 0) for _ in range(5))


if __name__ == "__main__":
    compare_with_chess(ROUNDS)
    time_single_calls()
