"""What can be printed on a board's face, in no program's format."""

from dataclasses import dataclass

from seqboard_base.artwork.geometry import Path, Point, closed, moved, turned


@dataclass(frozen=True)
class Stroke:
    path: Path
    width: float


@dataclass(frozen=True)
class Fill:
    path: Path


@dataclass(frozen=True)
class Label:
    text: str
    centre: Point
    height: float  # of a capital
    angle: float = 0  # anticlockwise


Figure = Stroke | Fill
Mark = Stroke | Fill | Label


def outlined(outline: Path, width: float) -> Stroke:
    return Stroke(closed(outline), width)


def placed(figures: list[Figure], at: Point, clockwise: float = 0) -> list[Figure]:
    """The figures, turned about their origin and then moved."""
    result: list[Figure] = []
    for figure in figures:
        path = moved(turned(figure.path, clockwise), at)
        result.append(Stroke(path, figure.width) if isinstance(figure, Stroke) else Fill(path))
    return result
