"""Shapes from a plan's coordinates. A plan's y points down, and a solid's up. Height is z."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from manifold3d import CrossSection, Manifold, OpType

from seqboard_base.artwork.geometry import Path, Point, rectangle

BED = 220.0  # the printer's, each way
SCREW_HOLE, PILOT_HOLE = 3.2, 2.6  # for an M3 screw to pass, and to cut its own thread
PLUG_OPENING = (12.4, 8.0)  # wide and high, for the body of a micro-USB plug

_SEGMENTS = 48


@dataclass(frozen=True)
class Sheet:
    """A flat part, to be cut."""

    shape: CrossSection
    bottom: float
    thickness: float
    marks: CrossSection = field(default_factory=CrossSection)  # to engrave

    @property
    def solid(self) -> Manifold:
        return prism(self.shape, self.bottom, self.bottom + self.thickness)


@dataclass(frozen=True)
class Case:
    """Every part by its file's name, where it lies once assembled."""

    printed: dict[str, Manifold]
    cut: dict[str, Sheet]


def flat(outline: Path) -> CrossSection:
    return CrossSection.even_odd([[(x, -y) for x, y in outline]])


def box(left: float, top: float, right: float, bottom: float, radius: float = 0) -> CrossSection:
    inner = flat(rectangle(left + radius, top + radius, right - radius, bottom - radius))
    return grown(inner, radius) if radius else inner


def box_at(centre: Point, width: float, height: float) -> CrossSection:
    x, y = centre
    return box(x - width / 2, y - height / 2, x + width / 2, y + height / 2)


def discs(centres: Iterable[Point], diameter: float) -> CrossSection:
    disc = CrossSection.circle(diameter / 2, _SEGMENTS)
    return merged(disc.translate((x, -y)) for x, y in centres)


def grown(shape: CrossSection, distance: float) -> CrossSection:
    return shape.offset(distance, quality=_SEGMENTS)


def merged(shapes: Iterable[CrossSection]) -> CrossSection:
    return CrossSection.batch_boolean(list(shapes), OpType.Add)


def prism(shape: CrossSection, bottom: float, top: float) -> Manifold:
    return shape.extrude(top - bottom).translate((0, 0, bottom))
