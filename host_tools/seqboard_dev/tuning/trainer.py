"""Builds the self-play library with the C compiler, and follows the gradients that it gives."""

import ctypes
import os
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from seqboard_base.errors import Failure
from seqboard_dev.tuning.network import Weights
from seqboard_fw.sequence.cards import FACE
from seqboard_fw.sequence.options import HAND_SIZES, usual_goal

GAMES_A_STEP = 8
_SOURCE = Path(__file__).with_name("self_play.c")
_GAMES_WITHOUT_FORKS = 10_000  # comparing moves is no use before positions can be told apart
_USUAL_TABLE_SHARE = {2: 0.85, 3: 0.6}  # by sides
_RATE, _CELL_RATE, _WARM_UP_STEPS = 0.003, 0.009, 200


class Lesson(ctypes.Structure):
    """As in self_play.c."""

    _fields_ = (
        *((name, ctypes.c_int) for name in ("seats", "hand_size", "goal", "fork_rounds")),
        *((name, ctypes.c_float) for name in ("fork_share", "fork_weight", "spread", "trace")),
    )


def build(source: Path, sides: int, folder: Path, effort: str = "-O3") -> ctypes.CDLL:
    """Compiles a file that includes this folder's headers, and loads it."""
    compiler = shutil.which(os.environ.get("CC", "cc"))
    if compiler is None:
        raise Failure("tuning needs a C compiler. Install gcc or clang, or set CC")
    library = folder / f"{source.stem}_{sides}.so"
    options = [effort, "-march=native", "-fno-math-errno", "-ffp-contract=fast", "-Wno-psabi"]
    defines = [f"-DSIDES={sides}", "-DLAYOUT=" + ",".join(map(str, FACE)), f"-I{_SOURCE.parent}"]
    built = subprocess.run(
        [compiler, *options, *defines, "-shared", "-fPIC", source, "-o", library, "-lm"]
    )
    if built.returncode:
        raise Failure(f"{compiler} could not build {source.name}. Set CC to gcc or clang")
    return ctypes.CDLL(str(library))


class SelfPlay:
    def __init__(self, sides: int, folder: Path) -> None:
        self._library = build(_SOURCE, sides, folder)
        self._library.score_position.restype = ctypes.c_float

    def learn(self, weights: Weights, lesson: Lesson, seed: int, gradient: Weights) -> None:
        self._library.learn_from_game(
            weights.flat.ctypes, ctypes.byref(lesson), ctypes.c_uint64(seed), gradient.flat.ctypes
        )

    def score(self, weights: Weights, kinds: bytes, facts: bytes) -> float:
        return float(self._library.score_position(weights.flat.ctypes, kinds + facts))


def train(self_play: SelfPlay, weights: Weights, games: int, seed: int) -> Iterator[int]:
    """Improves `weights` in place by Adam, yielding the number of games played so far."""
    random = np.random.default_rng(seed)
    weights.guess(random)
    gradient, rates, change = (Weights(weights.sides) for _ in range(3))
    rates.cells[:], rates.units[:] = _CELL_RATE, _RATE
    mean, square = np.zeros_like(weights.flat), np.zeros_like(weights.flat)
    steps = games // GAMES_A_STEP
    for step in range(1, steps + 1):
        gradient.flat[:] = 0
        for _ in range(GAMES_A_STEP):
            lesson = _lesson(weights.sides, step * GAMES_A_STEP > _GAMES_WITHOUT_FORKS, random)
            self_play.learn(weights, lesson, int(random.integers(1 << 63)), gradient)
        gradient.gather_lacked()
        mean += (gradient.flat - mean) * 0.1
        square += (gradient.flat**2 - square) * max(0.002, 1 / step)
        pace = min(step / _WARM_UP_STEPS, 1 - step / steps)
        change.flat[:] = pace * rates.flat * mean / (np.sqrt(square) + 1e-4)
        change.spread_to_lacked()
        weights.flat -= change.flat
        weights.confine()
        yield step * GAMES_A_STEP


def _lesson(sides: int, forks: bool, random: np.random.Generator) -> Lesson:
    seats, goal = sides, usual_goal(sides)
    if random.random() > _USUAL_TABLE_SHARE[sides]:
        seats = int(random.choice([count for count in HAND_SIZES if count % sides == 0]))
        goal = int(random.choice([1, 2, 3, goal]))
    return Lesson(
        seats=seats,
        hand_size=HAND_SIZES[seats],
        goal=goal,
        fork_rounds=max(2, 24 // seats),
        fork_share=0.5 if forks else 0,
        fork_weight=200,
        spread=0.05,
        trace=0.7,
    )
