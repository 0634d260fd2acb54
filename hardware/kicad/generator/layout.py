"""Lays out the whole pcb."""

from collections.abc import Iterator

from generator import artwork, layout_controller, layout_ground, layout_touch
from generator.graphics import BACK_SILK, Circle, Text
from generator.layout_pieces import fiducials
from generator.naming import COLUMNS, ROWS
from generator.pcb import Pcb
from seqboard_base.artwork import front
from seqboard_base.artwork.faces import PITCH
from seqboard_base.artwork.floorplan import (
    BOTTOM,
    CENTRE,
    GRID_END,
    HOLES,
    LEFT,
    OUTLINE,
    REVISION,
    RIGHT,
    TOP,
)
from seqboard_base.artwork.geometry import Frame, Point

_FIDUCIALS = [(LEFT + 16, TOP + 8), (RIGHT - 16, TOP + 8), (RIGHT - 8, BOTTOM - 18)]
_FEET = [(x, y) for x in (13, CENTRE, 221) for y in (45, 123, 201)]


def lay_out(board: Pcb) -> None:
    buses = layout_touch.lay_out_rows(board), layout_touch.lay_out_buttons(board)
    layout_controller.lay_out(board, *buses)
    for bus in buses:
        bus.draw()
    for number, hole in enumerate(HOLES, 1):
        board.place(f"H{number}", Frame(hole), back=False)
    fiducials(board, _FIDUCIALS)
    layout_ground.pour(board, OUTLINE, len(ROWS), _sites_outside_grid())
    artwork.draw(board, front.pcb())
    board.shapes.append(Text(BACK_SILK, f"seqboard rev {REVISION}", (CENTRE, TOP + 10), 3))
    for foot in _FEET:
        board.shapes += [Circle(BACK_SILK, foot, 4.2), Text(BACK_SILK, "foot", foot, 1.5)]


def _sites_outside_grid() -> Iterator[Point]:
    for row in ROWS:
        for x in (-21.5, -16.7, GRID_END + 2.5, RIGHT - 4):
            yield from ((x, PITCH * row + dy) for dy in (-6.5, 6.5))
    for column in range(-1, len(COLUMNS)):
        for y in (TOP + 4, GRID_END + 3.2, 255.2, 267, 280, 291.5, 304.5):
            yield PITCH * (column + 0.5), y
    # The LEDs' current comes back to the Pico through here.
    for x in (2, 9, 16, 21.5, 28, 31.5, 38, 43.5, 50):
        yield from ((x, y) for y in (251, 258, 262.5, 266, 292.5, 296, 301.5, 304.5))
