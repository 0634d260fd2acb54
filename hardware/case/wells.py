"""The kit's grid: a well round each LED, under a diffuser. The origin is well a1's corner."""

import math
from dataclasses import dataclass
from itertools import pairwise

from manifold3d import CrossSection, Manifold

from case import tiles
from case.solids import BED, PILOT_HOLE, Sheet, box, box_at, discs, grown, merged, prism
from seqboard_base.artwork.geometry import Point
from seqboard_base.errors import Failure

SMALLEST_PITCH = 16.0  # below this, no screw fits between two strips
STRIP = (10.4, 2.6)  # the notch for an LED strip, wide and high
WIRE_NOTCH = (7.0, 5.0)
DIFFUSER = 2.0

_WALL, _OUTER_WALL, _RIM = 1.8, 3.2, 1.4
_CHANNEL = 10.0  # down each side, for the wires at the rows' ends
_BOSS = 5.2
_DEPTH_IN_PITCHES = 0.6  # deep enough for an LED's 120 degrees to fill the well's mouth
_PLAY = 0.4


@dataclass(frozen=True)
class Wells:
    pitch: float

    def __post_init__(self) -> None:
        if self.pitch < SMALLEST_PITCH:
            raise Failure(
                f"Light wells need a pitch of at least {SMALLEST_PITCH:g} mm, not {self.pitch:.4g}."
                " For a finer grid, use foam strips as docs/kit.md describes."
            )

    @property
    def depth(self) -> float:
        return _DEPTH_IN_PITCHES * self.pitch

    @property
    def edges(self) -> tuple[float, float, float, float]:
        """Left, top, right and bottom."""
        side, size = _CHANNEL + _OUTER_WALL, 10 * self.pitch
        return -side, -_OUTER_WALL, size + side, size + _OUTER_WALL

    @property
    def wire_exit_x(self) -> float:
        return -(_CHANNEL + _WALL / 2) / 2

    @property
    def screws(self) -> list[Point]:
        """Where walls cross, one well in from each corner of each tile."""
        lines = {line for start, end in pairwise(self._tile_edges) for line in (start + 1, end - 1)}
        return [(self.pitch * x, self.pitch * y) for x in sorted(lines) for y in sorted(lines)]

    def tiles(self) -> dict[str, Manifold]:
        seams = [self.pitch * line for line in self._tile_edges[1:-1]]
        return tiles.split("wells", self._grid(), seams, seams)

    def diffuser(self) -> Sheet:
        return Sheet(grown(box(*self.edges), -_RIM - _PLAY), self.depth, DIFFUSER)

    @property
    def _tile_edges(self) -> list[int]:
        """In wells from the corner."""
        left, _, right, _ = self.edges
        count = 1 if right - left <= BED else max(2, math.ceil(10 / ((BED + left) // self.pitch)))
        return [10 * n // count for n in range(count + 1)]

    def _grid(self) -> Manifold:
        outline, top = box(*self.edges), self.depth + DIFFUSER + _PLAY
        grid = prism(outline, 0, top) - prism(grown(outline, -_RIM), self.depth, top + 1)
        grid -= prism(self._hollows() - discs(self.screws, _BOSS), -1, top)
        size = 10 * self.pitch
        strips = (box_at((size / 2, y), size + 2 * _WALL, STRIP[0]) for y in self._middles)
        grid -= prism(merged(strips), -1, STRIP[1])
        half = WIRE_NOTCH[0] / 2
        left, right = self.wire_exit_x, size - self.wire_exit_x
        wires = box(left - half, _WALL, left + half, size + _OUTER_WALL + 1)
        wires += box(right - half, _WALL, right + half, size - _WALL)
        grid -= prism(wires, -1, WIRE_NOTCH[1])
        return grid - prism(discs(self.screws, PILOT_HOLE), -1, self.depth - 1)

    @property
    def _middles(self) -> list[float]:
        return [self.pitch * (n + 0.5) for n in range(10)]

    def _hollows(self) -> CrossSection:
        inside = self.pitch - _WALL
        channels = self.wire_exit_x, 10 * self.pitch - self.wire_exit_x
        widths = [(x, inside) for x in self._middles] + [
            (x, _CHANNEL - _WALL / 2) for x in channels
        ]
        return merged(box_at((x, y), width, inside) for x, width in widths for y in self._middles)
