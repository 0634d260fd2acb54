"""Cuts a part that is too large for the printer into tiles."""

from collections.abc import Sequence
from itertools import pairwise

from manifold3d import CrossSection, JoinType, Manifold

from case.solids import box, flat, prism
from seqboard_base.artwork.geometry import Path, Point, moved, turned

PLAY = 0.2  # between two tiles

_FAR = 2000.0
_DOVETAIL: Path = [(-1, -4), (0, -4), (8, -7), (8, 7), (0, 4), (-1, 4)]  # pointing right


def split(
    name: str,
    solid: Manifold,
    xs: Sequence[float],
    ys: Sequence[float],
    joints: Sequence[Point] = (),
) -> dict[str, Manifold]:
    """Along these seams, with a dovetail at each joint. Tiles are named as cells are: a1, b1."""
    tiles = {}
    for row, (top, bottom) in enumerate(pairwise([-_FAR, *ys, _FAR]), 1):
        for column, (left, right) in zip("abcdefghij", pairwise([-_FAR, *xs, _FAR]), strict=False):
            region = box(left, top, right, bottom)
            for x, y in joints:
                if x in (left, right) and top < y < bottom:
                    region = _jointed(region, (x, y), 0, is_tail=x == right)
                elif y in (top, bottom) and left < x < right:
                    region = _jointed(region, (x, y), 90, is_tail=y == bottom)
            region = region.offset(-PLAY / 2, JoinType.Miter)
            tiles[f"{name}-{column}{row}"] = solid ^ prism(region, -1, _FAR)
    return tiles


def _jointed(region: CrossSection, at: Point, clockwise: float, is_tail: bool) -> CrossSection:
    dovetail = flat(moved(turned(_DOVETAIL, clockwise), at))
    return region + dovetail if is_tail else region - dovetail
