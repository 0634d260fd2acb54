"""The copper round a cell's LED. The origin is the LED."""

import math
from dataclasses import dataclass, field
from itertools import pairwise

from seqboard_base.artwork.faces import WINDOW_RADIUS
from seqboard_base.artwork.geometry import (
    Path,
    arc,
    centred,
    circle,
    pierced,
    rectangle,
    rounded,
    turned,
)

SIZE = 20.0
LED_CUT_OUT = (3.6, 3.2)
LED_CUT_OUT_RADIUS = 0.5

_EDGE_CLEARANCE = 0.32  # the board's rule is 0.3, and a polygon's sides cut across its arcs
_COLLAR_RADIUS = 2.9
_SPOKES = 8
_WEB = 0.4  # the width of a spoke or a hoop
_MASK_OVERLAP = 0.12

_PLATE = rounded(centred(SIZE, SIZE), 1.5)
_TIGHT_HOLE = rounded(
    centred(*(side + 2 * _EDGE_CLEARANCE for side in LED_CUT_OUT)),
    LED_CUT_OUT_RADIUS + _EDGE_CLEARANCE,
)


@dataclass(frozen=True)
class Electrode:
    name: str
    copper: list[Path]  # overlapping pieces, all under the solder mask
    windows: list[Path] = field(default_factory=list)  # bare laminate, for light to leave by


def _with_windows(name: str, *radii: float) -> Electrode:
    """A collar round the LED, then a ring of windows out to each radius, between spokes."""
    spoke = rectangle(_COLLAR_RADIUS - _WEB, -_WEB / 2, radii[-1] + _WEB, _WEB / 2)
    angles = [360 * n / _SPOKES for n in range(_SPOKES)]
    copper = [pierced(_PLATE, circle(radii[-1])), pierced(circle(_COLLAR_RADIUS), _TIGHT_HOLE)]
    copper += [turned(spoke, angle) for angle in angles]
    copper += [pierced(circle(radius + _WEB), circle(radius)) for radius in radii[:-1]]
    windows = []
    for inner, outer in pairwise([_COLLAR_RADIUS - _WEB, *radii]):
        window = _between_spokes(inner + _WEB + _MASK_OVERLAP, outer - _MASK_OVERLAP)
        windows += [turned(window, angle) for angle in angles]
    return Electrode(name, copper, windows)


def _between_spokes(inner: float, outer: float) -> Path:
    def edge(radius: float) -> Path:
        inset = math.degrees(math.asin((_WEB / 2 + _MASK_OVERLAP) / radius))
        return arc((0, 0), radius, inset, 360 / _SPOKES - inset)

    return edge(outer) + edge(inner)[::-1]


TIGHT = Electrode("Cell", [pierced(_PLATE, _TIGHT_HOLE)])
ROUND_HOLE = Electrode("Round_Hole", [pierced(_PLATE, circle(WINDOW_RADIUS))])
HALO = _with_windows("Halo", 4.5)
WIDE_HALO = _with_windows("Wide_Halo", 4.2, 5.8)
