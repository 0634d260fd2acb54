"""The kit's console: a box for the Pico and the breadboard, with the buttons and display on top."""

from dataclasses import dataclass

from manifold3d import CrossSection, Manifold

from case.solids import PILOT_HOLE, PLUG_OPENING, SCREW_HOLE, Sheet, box, box_at, discs, prism
from case.wells import WIRE_NOTCH
from seqboard_base.artwork import floorplan
from seqboard_base.artwork.geometry import Path, Point, centred, moved, rectangle

WIDTH, DEPTH, HEIGHT = 204.0, 104.0, 36.0
BUTTON_DIAMETER = 18.0
PICO_FACE = 8.0  # the height of its parts' side, which faces down so that its pins point up

_WALL, _FLOOR, _LID, _RADIUS = 2.4, 2.0, 3.0, 4.0
_BOSS, _WIRE_HOLE, _BOOTSEL_HOLE = 8.0, 2.0, 7.0
_BUTTON_PITCH = 28.0
_BUTTON_PLACES = {
    "UP": (5, 0),
    "DOWN": (5, 2),
    "LEFT": (4, 1),
    "RIGHT": (6, 1),
    "OK": (5, 1),
    "BACK": (3, 0),
    "MENU": (2, 0),
    "HAND": (2.5, 2),
    "DRAW": (1.5, 2),
    "HINT": (0.5, 2),
}
_FIRST_BUTTON: Point = (18, 27)
_DISPLAY: Point = (36, 41)
_PICO: Point = (_WALL + 27, 70)  # its socket stops just short of the left wall
_PICO_HOLES, _PICO_POST, _PICO_PILOT = centred(47, 11.4), 3.6, 1.7  # for M2 screws


@dataclass(frozen=True)
class Console:
    corner: Point  # its top left
    wire_entry_x: float

    @property
    def buttons(self) -> dict[str, Point]:
        places = self._here(moved(_BUTTON_PLACES.values(), _FIRST_BUTTON, _BUTTON_PITCH))
        return dict(zip(_BUTTON_PLACES, places, strict=True))

    @property
    def display(self) -> Point:
        return self._here([_DISPLAY])[0]

    @property
    def pico(self) -> Point:
        return self._here([_PICO])[0]

    @property
    def screws(self) -> Path:
        """They hold the lid from above, and the base from below."""
        left, right = _WALL + _BOSS / 2 - 1, WIDTH - _WALL - _BOSS / 2 + 1
        # The far pair stands back from the corner, where the grid's wires come in.
        return self._here(rectangle(left, left + 10, right, DEPTH - left))

    @property
    def bootsel_hole(self) -> CrossSection:
        """The Pico lies as it does on the pcb: face down, with its socket to the left."""
        offset = floorplan.BOOTSEL[0] - floorplan.PICO[0], floorplan.BOOTSEL[1] - floorplan.PICO[1]
        return discs(moved([offset], self.pico), _BOOTSEL_HOLE)

    def outline(self, inset: float = 0) -> CrossSection:
        x, y = self.corner
        return box(x + inset, y + inset, x + WIDTH - inset, y + DEPTH - inset, _RADIUS - inset)

    def body(self) -> Manifold:
        hollow = self.outline(_WALL) - discs(self.screws, _BOSS)
        solid = self.outline() - discs(self.screws, PILOT_HOLE) - self.bootsel_hole
        body = prism(solid, 0, HEIGHT) - prism(hollow, _FLOOR, HEIGHT + 1)
        posts = moved(_PICO_HOLES, self.pico)
        body += prism(discs(posts, _PICO_POST) - discs(posts, _PICO_PILOT), _FLOOR / 2, PICO_FACE)
        width, height = PLUG_OPENING
        axis = PICO_FACE - floorplan.USB_DROP + floorplan.PICO_THICKNESS
        usb = box_at((self.corner[0], self.pico[1]), 2 * _WALL + 1, width)
        wires = box_at((self.wire_entry_x, self.corner[1]), WIRE_NOTCH[0], 2 * _WALL + 4)
        body -= prism(usb, axis - height / 2, axis + height / 2)
        return body - prism(wires, -1, WIRE_NOTCH[1] + _FLOOR)

    def lid(self) -> Sheet:
        """Each button's wire goes down through a hole at its disc's edge, under the label."""
        wires = moved(self.buttons.values(), (0, BUTTON_DIAMETER / 2 - _WIRE_HOLE / 4))
        window = box_at(self.display, *(side + 0.6 for side in floorplan.DISPLAY_GLASS))
        shape = self.outline() - discs(self.screws, SCREW_HOLE) - discs(wires, _WIRE_HOLE) - window
        return Sheet(shape, HEIGHT, _LID, marks=discs(self.buttons.values(), BUTTON_DIAMETER))

    def _here(self, path: Path) -> Path:
        return moved(path, self.corner)
