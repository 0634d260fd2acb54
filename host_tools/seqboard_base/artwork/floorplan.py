"""Where things are on the pcb, in millimetres from the middle of a1, seen from the front.

Parts and most tracks are on the back. Tracks that cross them hop to the front, outside the
electrodes. No electrode's track is ever on the front, where a finger would reach it.
"""

from seqboard_base.artwork.faces import PITCH
from seqboard_base.artwork.geometry import Point, centred, moved, rectangle

REVISION = 2
THICKNESS = 1.6
GRID_START, GRID_END = -PITCH / 2, 9.5 * PITCH
CENTRE = 4.5 * PITCH
LEFT, TOP, RIGHT, BOTTOM = -31.0, -31.0, 265.0, 315.0
OUTLINE = rectangle(LEFT, TOP, RIGHT, BOTTOM)
CORNER_RADIUS = 7.0

PANEL_Y = 286.0
BUTTON_RADIUS = 6.5
ARROW_PITCH = 15.0
ARROWS_X = 210.0
BUTTONS: dict[str, Point] = {
    "UP": (ARROWS_X, PANEL_Y - ARROW_PITCH),
    "DOWN": (ARROWS_X, PANEL_Y + ARROW_PITCH),
    "LEFT": (ARROWS_X - ARROW_PITCH, PANEL_Y),
    "RIGHT": (ARROWS_X + ARROW_PITCH, PANEL_Y),
    "OK": (ARROWS_X, PANEL_Y),
    "BACK": (CENTRE + 43, PANEL_Y),
    "MENU": (CENTRE + 26, PANEL_Y),
    "HAND": (CENTRE - 26, PANEL_Y),
    "DRAW": (CENTRE - 43, PANEL_Y),
    "HINT": (CENTRE - 60, PANEL_Y),
}

DISPLAY: Point = (CENTRE, PANEL_Y)
DISPLAY_SIZE = 28.0  # the module
DISPLAY_GLASS = (26.7, 19.3)
DISPLAY_PIXEL = 0.17  # 128 of them make a picture 21.8 mm wide
PIEZO: Point = (CENTRE, PANEL_Y + 8)

# The Pico lies on the back, its USB socket overhanging the left edge.
PICO: Point = (LEFT + 26.3, 285.0)
BOOTSEL: Point = (PICO[0] - 13.5, PICO[1] - 3.5)
PICO_THICKNESS = 1.0
USB_DROP = PICO_THICKNESS + 1.3  # from the board's back to the middle of the socket
# A Pico W's antenna needs a 14 x 9 mm hole. This one holds that between its round corners.
ANTENNA_CUT_OUT = moved(centred(9.6, 14.6), (PICO[0] + 21.5, PICO[1]))
ANTENNA_CUT_OUT_RADIUS = 1.0
ANTENNA_CLEARING = moved(centred(10, 42), (PICO[0] + 30, PICO[1]))  # no copper on either side

HOLE_DIAMETER = 3.2
HOLE_PAD_DIAMETER = 6.0
HOLES: list[Point] = [
    *((x, y) for y in (TOP + 7, BOTTOM - 7) for x in (LEFT + 7, RIGHT - 7)),
    *((x, y) for y in (TOP + 7, BOTTOM - 12) for x in (CENTRE - 52, CENTRE + 52)),
    # The left one stands in a little, to clear the buses.
    *((x, 4 * PITCH) for x in (LEFT + 8.5, RIGHT - 7)),
    # With the corner's screw, the left one holds the board on both sides of the USB socket.
    *((x, PICO[1] - 15.2) for x in (LEFT + 7, RIGHT - 7)),
]
# Where the back is free of parts, for a post of the tray to bear on.
SUPPORTS: list[Point] = [
    *(
        (PITCH * (column + 0.5), PITCH * row - 7)
        for row in range(0, 10, 2)
        for column in range(0, 10, 2)
    ),
    *((PITCH * (column + 0.5), GRID_END - 6) for column in range(0, 10, 2)),
    *((x, PANEL_Y - 7) for x in (CENTRE - 34.5, CENTRE + 34.5, ARROWS_X - 13, ARROWS_X + 13)),
]


def cell_centre(row: float, column: float) -> Point:
    return PITCH * column, PITCH * row
