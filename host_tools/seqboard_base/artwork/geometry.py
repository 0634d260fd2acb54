"""Plane geometry in millimetres, seen from the front of the board, with y pointing down."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

Point = tuple[float, float]
Path = list[Point]

_ARC_STEP = 15


@dataclass(frozen=True)
class Frame:
    """Local coordinates. The angle is anticlockwise, as KiCad has it."""

    origin: Point
    angle: float = 0

    def at(self, x: float, y: float) -> Point:
        return moved(turned([(x, y)], -self.angle), self.origin)[0]

    def inner(self, x: float, y: float, angle: float = 0) -> "Frame":
        return Frame(self.at(x, y), (self.angle + angle) % 360)


def moved(path: Iterable[Point], offset: Point, scale: float = 1) -> Path:
    return [(offset[0] + scale * x, offset[1] + scale * y) for x, y in path]


def turned(path: Iterable[Point], clockwise: float) -> Path:
    cos, sin = math.cos(math.radians(clockwise)), math.sin(math.radians(clockwise))
    return [(x * cos - y * sin, x * sin + y * cos) for x, y in path]


def arc(centre: Point, radius: float, start: float, end: float, stretch: float = 1) -> Path:
    """Angles are degrees clockwise from three o'clock. `stretch` scales the height."""
    steps = math.ceil(abs(end - start) / _ARC_STEP)
    angles = (math.radians(start + (end - start) * step / steps) for step in range(steps + 1))
    return moved(((math.cos(angle), stretch * math.sin(angle)) for angle in angles), centre, radius)


def rectangle(left: float, top: float, right: float, bottom: float) -> Path:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def centred(width: float, height: float) -> Path:
    return rectangle(-width / 2, -height / 2, width / 2, height / 2)


def circle(radius: float, corners: int = 360 // _ARC_STEP) -> Path:
    return [turned([(radius, 0)], 360 * n / corners)[0] for n in range(corners)]


def sides(outline: Path) -> list[tuple[Point, Point]]:
    return list(pairwise(closed(outline)))


def towards(start: Point, end: Point, distance: float) -> Point:
    share = distance / math.dist(start, end)
    return start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])


def rounded(outline: Path, radius: float) -> Path:
    """A rectangle with its corners rounded."""
    (left, top), _, (right, bottom), _ = outline
    centres = rectangle(left + radius, top + radius, right - radius, bottom - radius)
    quarters = (arc(centre, radius, 180 + 90 * n, 270 + 90 * n) for n, centre in enumerate(centres))
    return [point for quarter in quarters for point in quarter]


def pierced(outline: Path, hole: Path) -> Path:
    """An outline with a hole, joined to it by a slit of no width. Both are given clockwise."""
    nearest = min(range(len(hole)), key=lambda n: math.dist(hole[n], outline[0]))
    return [*outline, outline[0], hole[nearest], *reversed(hole[nearest:] + hole[:nearest])]


def closed(outline: Path) -> Path:
    return [*outline, outline[0]]


def bounds(path: Path) -> tuple[float, float, float, float]:
    """Left, top, right and bottom."""
    xs, ys = zip(*path, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def contains(outline: Path, point: Point) -> bool:
    x, y = point
    crossings = sum(
        ay + (by - ay) * (x - ax) / (bx - ax) < y
        for (ax, ay), (bx, by) in sides(outline)
        if (ax < x) != (bx < x)
    )
    return crossings % 2 == 1


def chamfered(path: Path, cut: float) -> Path:
    """The path with each right angle replaced by two of 45 degrees."""
    result = path[:1]
    for before, corner, after in zip(path, path[1:], path[2:], strict=False):
        back, ahead = math.dist(before, corner), math.dist(corner, after)
        if math.isclose(math.hypot(back, ahead), math.dist(before, after)):
            size = min(cut, back / 3, ahead / 3)
            result += [towards(corner, before, size), towards(corner, after, size)]
        else:
            result.append(corner)
    return result + path[-1:]


def distance_to_segment(point: Point, start: Point, end: Point) -> float:
    run, rise = end[0] - start[0], end[1] - start[1]
    along = (point[0] - start[0]) * run + (point[1] - start[1]) * rise
    share = min(1, max(0, along / (run * run + rise * rise))) if along else 0
    return math.dist(point, (start[0] + share * run, start[1] + share * rise))
