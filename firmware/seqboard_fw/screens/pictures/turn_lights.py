"""Whose turn it is and who leads, for seats that cannot read the display.

It uses the corners and dark cells, and never hides a chip. Painting allocates nothing.
"""

from seqboard_fw.screens.pictures.places import EDGE_LENGTH, edge_of, place_of, rim_cell
from seqboard_fw.sequence.view import View
from seqboard_fw.ui import lights as ink
from seqboard_fw.ui.lights import Lights

_INWARD = (-10, 1, 10, -1)  # by edge


def paint(view: View, is_alone: bool, has_lit_cells: bool, lights: Lights) -> None:
    """A lone person sits at the display, so only the corners' colour changes for them."""
    place = 0 if is_alone else place_of(view.turn, view.options.players)
    _paint_corners(view, edge_of(place), lights.inks)
    # Among white cells to choose from, the place is left out if the colour says who it is.
    if not is_alone and (view.options.players > view.options.sides or not has_lit_cells):
        _point(rim_cell(place), _INWARD[edge_of(place)], lights)
        _point(rim_cell(place + 1), _INWARD[edge_of(place)], lights)


def _paint_corners(view: View, edge: int, inks: bytearray) -> None:
    """The mover has those at its edge. Each side that has sequences takes the next one."""
    inks[_corner(edge)] = inks[_corner(edge + 1)] = ink.PULSING | view.side_to_move()
    corner, side = edge + 2, 0
    while side < view.options.sides:
        if count := len(view.board.sequences[side]):  # with three it would have won
            inks[_corner(corner)] = (ink.ONCE if count == 1 else ink.TWICE) | side
            corner += 1
        side += 1


def _corner(number: int) -> int:
    return rim_cell(EDGE_LENGTH * number)


def _point(rim: int, inward: int, lights: Lights) -> None:
    """With the nearest dark cell, going in from the rim. If none is near, the rim's chip pulses."""
    for depth in range(3):
        if lights.inks[rim + depth * inward] == ink.OFF:
            lights.inks[rim + depth * inward] = ink.POINTING | ink.WHITE
            return
    colour = lights.inks[rim] & ink.COLOUR_BITS
    if colour < ink.WHITE:
        lights.inks[rim] = ink.PULSING | colour
