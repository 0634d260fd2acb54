"""The card faces and button symbols, as plain geometry. The overlay and the pcb both draw these.

Lengths are millimetres on a cell of PITCH. The origin is the LED and y points down.
"""

from dataclasses import dataclass
from itertools import pairwise

from seqboard_base.artwork.geometry import Path, Point, arc, moved, turned
from seqboard_fw.sequence.cards import card_name

PITCH = 26.0
CARD_SIZE = 23.0
CARD_RADIUS = 2.2
RED_SUITS = "HD"
ARROW_ANGLES = {"UP": 0, "RIGHT": 90, "DOWN": 180, "LEFT": 270}
RANK_HEIGHT = 6.0
RANK_STROKE = 0.8
WINDOW_RADIUS = 2.7  # left clear around the LED

_RANK_CORNER = (-9.9, -9.9)
_RANK_SCALE = 0.76
_PIP_SCALE = 0.93


@dataclass(frozen=True)
class Face:
    pip: Path  # closed; the LED shines through its middle
    rank: list[Path]  # open strokes, once for each side of the table
    red: bool


def card_face(card: int) -> Face:
    rank, suit = list(card_name(card))
    index = [moved(stroke, _RANK_CORNER, _RANK_SCALE) for stroke in _RANKS[rank]]
    pip = moved(PIPS[suit], (0, 0), _PIP_SCALE)
    return Face(pip, index + [turned(stroke, 180) for stroke in index], suit in RED_SUITS)


def rank_strokes(rank: str) -> list[Path]:
    """A rank that is RANK_HEIGHT tall, about its own middle."""
    xs = [x for stroke in _RANKS[rank] for x, _ in stroke]
    middle = (min(xs) + max(xs)) / 2
    return [moved(stroke, (-middle, -RANK_HEIGHT / 2)) for stroke in _RANKS[rank]]


def corner_star() -> Path:
    """A compass rose, for the four corners that every side may use."""
    radii = (10.2, 4.3, 8.2, 4.3)
    return [turned([(0, -radii[point % 4])], 22.5 * point)[0] for point in range(16)]


def arrow(name: str) -> Path:
    return turned([(0, -3.3), (3.3, 2.0), (-3.3, 2.0)], ARROW_ANGLES[name])


def _curve(*points: Point) -> Path:
    """Cubic Béziers end to end: a start, then two handles and an end for each."""
    path = [points[0]]
    for first in range(0, len(points) - 1, 3):
        for step in range(1, 9):
            share = step / 8
            level = list(points[first : first + 4])
            while len(level) > 1:
                level = [
                    (ax + share * (bx - ax), ay + share * (by - ay))
                    for (ax, ay), (bx, by) in pairwise(level)
                ]
            path += level
    return path


def _symmetric(right_half: Path) -> Path:
    """Closes an outline that starts and ends on the vertical axis."""
    return right_half + [(-x, y) for x, y in reversed(right_half[1:-1])]


_STEM = [*_curve((0.55, 3.6), (0.7, 5.6), (1.3, 6.7), (2.5, 7.5)), (0.0, 7.5)]

# fmt: off
PIPS = {
    "S": _symmetric(_curve(
        (0, -7.7), (1.8, -4.4), (6.5, -2.4), (6.5, 1.6), (6.5, 5.3), (2.2, 6.0), (0.55, 3.6),
    )[:-1] + _STEM),
    "H": _symmetric(_curve(
        (0, -3.7), (0.5, -4.9), (1.7, -5.6), (3.1, -5.6), (5.1, -5.6), (6.5, -4.2), (6.5, -2.1),
        (6.5, 1.8), (2.0, 4.0), (0, 7.5),
    )),
    "D": _symmetric(_curve(
        (0, -7.7), (1.6, -4.9), (3.7, -2.2), (6.1, 0), (3.7, 2.2), (1.6, 4.9), (0, 7.7),
    )),
    "C": _symmetric(
        arc((0, -4.4), 3.4, -90, 32) + arc((3.6, 0.9), 3.5, -99, 138) + _STEM
    ),
}
# fmt: on

# Each rank is drawn with a round pen in a box 6 high and about 4 wide.
_SIX = [arc((1.9, 4.1), 1.9, 0, 360), [(2.7, 0.0), (0.3, 3.07)]]
_UNDERLINE = [(0.3, 7.7), (3.5, 7.7)]  # each face is also printed upside down, where 6 reads as 9
_RANKS: dict[str, list[Path]] = {
    "2": [[*arc((1.85, 1.7), 1.7, 190, 400), (0.1, 6.0), (3.7, 6.0)]],
    "3": [[(0.3, 0.0), (3.4, 0.0), (1.4, 2.3), *arc((1.8, 4.13), 1.87, -90, 150)]],
    "4": [[(3.1, 6.0), (3.1, 0.0), (0.0, 4.3), (4.1, 4.3)]],
    "5": [[(3.4, 0.0), (0.8, 0.0), *arc((1.8, 4.05), 1.95, -135, 145)]],
    "6": [*_SIX, _UNDERLINE],
    "7": [[(0.0, 0.0), (3.7, 0.0), (1.2, 6.0)]],
    "8": [arc((1.9, 1.35), 1.55, 0, 360, 0.87), arc((1.9, 4.35), 1.85, 0, 360, 0.89)],
    "9": [*(moved(turned(stroke, 180), (3.8, 6.0)) for stroke in _SIX), _UNDERLINE],
    "T": [[(-0.3, 0.7), (0.6, 0.0), (0.6, 6.0)], arc((3.9, 3.0), 1.55, 0, 360, 1.93)],
    "Q": [arc((2.2, 3.0), 2.2, 0, 360, 1.36), [(2.6, 4.2), (4.4, 6.2)]],
    "K": [[(0.2, 0.0), (0.2, 6.0)], [(3.7, 0.0), (0.2, 3.8)], [(1.5, 2.5), (3.9, 6.0)]],
    "A": [[(0.0, 6.0), (2.2, 0.0), (4.4, 6.0)], [(0.7, 4.2), (3.7, 4.2)]],
}
