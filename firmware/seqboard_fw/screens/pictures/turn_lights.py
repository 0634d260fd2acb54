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
    edge = edge_of(place)
    for corner in range(edge, edge + 2):
        lights.inks[rim_cell(EDGE_LENGTH * corner)] = ink.PULSING | view.side_to_move()
    _count_sequences(view, edge + 2, lights)
    has_teams = view.options.players > view.options.sides
    # Among white cells to choose from, the place is left out if the colour says who it is.
    if not is_alone and (has_teams or not has_lit_cells):
        _point(rim_cell(place), _INWARD[edge], lights)
        _point(rim_cell(place + 1), _INWARD[edge], lights)


def _count_sequences(view: View, corner: int, lights: Lights) -> None:
    """Each side that has any takes the next corner. With three it would have won."""
    for side in range(view.options.sides):
        if count := len(view.board.sequences[side]):
            style = ink.ONCE if count == 1 else ink.TWICE
            lights.inks[rim_cell(EDGE_LENGTH * corner)] = style | side
            corner += 1


def _point(rim: int, inward: int, lights: Lights) -> None:
    """With the nearest dark cell, going in from the rim. If none is near, the rim's chip pulses."""
    for depth in range(3):
        if lights.inks[rim + depth * inward] == ink.OFF:
            lights.inks[rim + depth * inward] = ink.POINTING | ink.WHITE
            return
    colour = lights.inks[rim] & ink.COLOUR_BITS
    if colour < ink.WHITE:
        lights.inks[rim] = ink.PULSING | colour
