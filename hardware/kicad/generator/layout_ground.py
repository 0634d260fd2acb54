"""Pours ground over what is left. Tracks cut it into strips, and vias weave those together."""

import math
from collections.abc import Iterable, Iterator

from generator.pcb import BACK, FRONT, POUR_CLEARANCE, VIA_SIZE, Pcb, Pin
from generator.sheet import GROUND
from seqboard_base.artwork.floorplan import cell_centre
from seqboard_base.artwork.geometry import Frame, Path, Point, contains, distance_to_segment, sides


def pour(board: Pcb, outline: Path, cells_a_side: int, sites: Iterable[Point]) -> None:
    """Vias go between the cells of each row, and on those of the other sites that are free."""
    board.pours += [(GROUND, layer, outline) for layer in (FRONT, BACK)]
    for row in range(cells_a_side):
        for column in range(cells_a_side - 1):
            gap = Frame(cell_centre(row, column + 0.5))
            board.vias += [Pin(*gap.at(0, y), GROUND) for y in (-8, -2.4, 2.4, 8)]
    obstacles = list(_obstacles(board))
    needed = VIA_SIZE / 2 + POUR_CLEARANCE
    for site in sites:
        is_free = all(distance_to_segment(site, a, b) > reach + needed for a, b, reach in obstacles)
        if is_free and not is_kept_out(board, site):
            board.vias.append(Pin(*site, GROUND))


def is_kept_out(board: Pcb, via: Point) -> bool:
    return any(
        contains(keepout.outline, via)
        or any(distance_to_segment(via, *side) < VIA_SIZE for side in sides(keepout.outline))
        for keepout in board.keepouts
    )


def _obstacles(board: Pcb) -> Iterator[tuple[Point, Point, float]]:
    """The copper that a via must keep clear of, as segments with a radius."""
    for track in board.tracks:
        yield from ((*segment, track.width / 2) for segment in track.segments())
    for via in board.vias:
        yield via.point, via.point, VIA_SIZE
    for placed in board.placed.values():
        for pad in placed.footprint.pads:
            centre = placed.locate(pad.centre)
            radius = pad.size[0] / 2 if pad.shape == "circle" else math.hypot(*pad.size) / 2
            yield centre, centre, radius + pad.clearance
