"""The pcb's tray. The board drops in flush with the rim, and screws to it."""

from manifold3d import CrossSection, Manifold

from case import tiles
from case.solids import (
    PILOT_HOLE,
    PLUG_OPENING,
    SCREW_HOLE,
    Case,
    Sheet,
    box,
    box_at,
    discs,
    grown,
    prism,
)
from seqboard_base.artwork import floorplan as plan
from seqboard_base.artwork.geometry import Point, bounds, circle, moved

FLOOR = 2.4
BOARD_BOTTOM = FLOOR + 7
BOARD_TOP = BOARD_BOTTOM + plan.THICKNESS

_PLAY, _WALL, _LEDGE = 0.4, 2.4, 1.6
_BOSS, _POST = 6.4, 6.0  # diameters
_PICO_ROOM = 27.0  # the ledge stops for this far, because the Pico reaches the board's edge
_PLUG_LENGTH, _ANCHOR_LENGTH, _CABLE = 22.0, 12.0, 4.0
_TIE = (4.0, 2.0)  # a slot for a cable tie
_BOOTSEL_HOLE, _SOUND_HOLE = 7.0, 2.0
_SEAM_X, _SEAM_Y = 91.0, 123.0  # between the posts
_JOINTS: list[Point] = [
    *((_SEAM_X, y) for y in (19, 71, 175, 227, 297)),
    *((x, _SEAM_Y) for x in (-5, 45, 143, 195, 243)),
]
_PLATE, _FILM = 3.0, 0.15


def case() -> Case:
    printed = tiles.split("tray", _tray(), [_SEAM_X], [_SEAM_Y], _JOINTS)
    return Case(printed, {"film": Sheet(_film(), BOARD_TOP, _FILM)})


def plate() -> Sheet:
    """Instead of the tray, for whoever has no printer: the board stands on it on spacers."""
    shape = board_outline() - discs(plan.HOLES, SCREW_HOLE) - _floor_holes()
    return Sheet(shape, 0, _PLATE, marks=discs(plan.SUPPORTS, _POST))


def board_outline() -> CrossSection:
    return box(*bounds(plan.OUTLINE), plan.CORNER_RADIUS)


def _tray() -> Manifold:
    board = board_outline()
    pocket = grown(board, _PLAY)
    hollow = grown(board, -_LEDGE) + (pocket ^ box_at((plan.LEFT, plan.PICO[1]), 10, _PICO_ROOM))
    hollow -= discs(plan.HOLES, _BOSS) + discs(plan.SUPPORTS, _POST)
    tray = prism(grown(pocket, _WALL) - _floor_holes(), 0, BOARD_TOP)
    tray -= prism(pocket, BOARD_BOTTOM, BOARD_TOP + 1) + prism(hollow, FLOOR, BOARD_TOP + 1)
    tray -= prism(discs(plan.HOLES, PILOT_HOLE), 1, BOARD_TOP)
    return _with_usb_porch(tray)


def _floor_holes() -> CrossSection:
    sound = [plan.PIEZO, *moved(circle(3.5, 6), plan.PIEZO)]
    return discs([plan.BOOTSEL], _BOOTSEL_HOLE) + discs(sound, _SOUND_HOLE)


def _with_usb_porch(tray: Manifold) -> Manifold:
    """A channel holds the plug against a sideways knock, and a cable tie takes any pull."""
    y, (width, height) = plan.PICO[1], PLUG_OPENING
    axis = BOARD_BOTTOM - plan.USB_DROP
    plug_end = plan.LEFT - _PLUG_LENGTH
    end, tie_x = plug_end - _ANCHOR_LENGTH, plug_end - _ANCHOR_LENGTH / 2
    porch = box(end, y - width / 2 - _WALL, plan.LEFT - _PLAY, y + width / 2 + _WALL)
    tray += prism(porch, 0, BOARD_TOP)
    channel = box(end - 1, y - width / 2, plan.LEFT + 1, y + width / 2)
    tray -= prism(channel, axis - height / 2, BOARD_TOP + 1)
    # The tie goes down one slot, along a groove in the underside, and up the other.
    for side in (-1, 1):
        slot = box_at((tie_x, y + side * (_CABLE + _TIE[1]) / 2), *_TIE)
        tray -= prism(slot, -1, BOARD_TOP)
    return tray - prism(box_at((tie_x, y), _TIE[0], _CABLE + 1), -1, 1.4)


def _film() -> CrossSection:
    """It covers the LEDs' holes and the antenna's, but not the display or the screws."""
    display = box_at(plan.DISPLAY, plan.DISPLAY_SIZE + 2, plan.DISPLAY_SIZE + 3)
    return grown(board_outline(), -1) - display - discs(plan.HOLES, plan.HOLE_PAD_DIAMETER + 1)
