"""The land patterns, each as seen from the side that its part is soldered on.

The project draws its own so that every KiCad 9 release gives the same board. The tests compare
them with KiCad's library wherever that has the package.
"""

from dataclasses import replace

from generator.footprint import BARE, COVERED, NOT_FITTED, THROUGH, Footprint, Pad
from generator.graphics import EDGE, SILK, Circle, Line, Polygon, RoundedBox, Shape, Text
from seqboard_base.artwork import electrodes
from seqboard_base.artwork.floorplan import BUTTON_RADIUS, HOLE_DIAMETER, HOLE_PAD_DIAMETER
from seqboard_base.artwork.geometry import Point, centred, moved, turned
from seqboard_base.artwork.light import LED_BODY

TOUCH_CLEARANCE = 1.0


def _outlines(body: tuple[float, float], courtyard: tuple[float, float]) -> list[Shape]:
    return [Polygon("F.Fab", centred(*body), 0.1), Polygon("F.CrtYd", centred(*courtyard), 0.05)]


def _dot(centre: Point) -> Shape:
    return Circle(SILK, centre, 0.12, 0.3)


def _two_pads(reach: float, size: tuple[float, float]) -> list[Pad]:
    return [Pad("1", (-reach, 0), size), Pad("2", (reach, 0), size)]


def _two_rows(count: int, pitch: float, reach: float, size: tuple[float, float]) -> list[Pad]:
    """Numbered down the left side and up the right."""
    left = [(-reach, pitch * (n - (count / 2 - 1) / 2)) for n in range(count // 2)]
    return [Pad(str(n), centre, size) for n, centre in enumerate(left + turned(left, 180), 1)]


def _qfn_pads() -> list[Pad]:
    pads = []
    for n in range(20):
        side, place = divmod(n, 5)
        # The end pads are shorter, to keep clear of their neighbours round the corner.
        length = 0.8 if place in (0, 4) else 0.925
        centre = turned([(length / 2 - 1.85, 0.4 * (place - 2))], -90 * side)[0]
        pads.append(Pad(str(n + 1), centre, (0.2, length) if side % 2 else (length, 0.2)))
    return pads


def _sot23_5_pads() -> list[Pad]:
    *first_four, _, last = _two_rows(6, 0.95, 1.1375, (1.325, 0.6))
    return [*first_four, replace(last, number="5")]


def _header(count: int) -> Footprint:
    places = ((2.54 * (n - (count - 1) / 2), 0) for n in range(count))
    pads = [
        Pad(str(n), place, (1.7, 1.7), "rect" if n == 1 else "circle", THROUGH, 1.0)
        for n, place in enumerate(places, 1)
    ]
    shapes = _outlines((2.54 * count, 2.4), (2.54 * count + 0.24, 2.5))
    attributes = "through_hole exclude_from_pos_files"
    return Footprint(f"Header_1x{count:02}", f"{count} pins at 2.54 mm", pads, shapes, attributes)


RESISTOR = Footprint(
    "R_0603",
    "Chip resistor, 1.6 x 0.8 mm",
    _two_pads(0.825, (0.8, 0.95)),
    _outlines((1.6, 0.8), (2.96, 1.46)),
    model="Resistor_SMD.3dshapes/R_0603_1608Metric",
)
CAPACITOR = Footprint(
    "C_0603",
    "Chip capacitor, 1.6 x 0.8 mm",
    _two_pads(0.775, (0.9, 0.95)),
    RESISTOR.shapes,
    model="Capacitor_SMD.3dshapes/C_0603_1608Metric",
)
SOT23_5 = Footprint(
    "SOT-23-5",
    "SOT-23, five leads",
    _sot23_5_pads(),
    [*_outlines((1.6, 2.9), (4.1, 3.4)), _dot((-1.5, -1.75))],
    reference=Text(SILK, "", (0, 2.8)),
    model="Package_TO_SOT_SMD.3dshapes/SOT-23-5",
)
TSSOP24 = Footprint(
    "TSSOP-24",
    "TSSOP, 24 leads, 4.4 x 7.8 mm",
    _two_rows(24, 0.65, 2.8625, (1.475, 0.4)),
    [*_outlines((4.4, 7.8), (7.7, 8.3)), _dot((-3.4, -4.3))],
    reference=Text(SILK, "", (0, 5.0)),
    model="Package_SO.3dshapes/TSSOP-24_4.4x7.8mm_P0.65mm",
)
QFN20 = Footprint(
    "QFN-20",
    "QFN, 20 leads, 3 x 3 mm, no centre pad",
    _qfn_pads(),
    [*_outlines((3, 3), (4.2, 4.2)), _dot((-2.0, -1.6))],
    reference=Text(SILK, "", (3.4, 4.2)),
    model="Package_DFN_QFN.3dshapes/UQFN-20_3x3mm_P0.4mm",
)
LED = Footprint(
    "SK6812MINI-E_ReverseMount",
    "SK6812MINI-E with its lens in a cut-out. The notched leg is GND, at the printed corner",
    [
        Pad("1", (-2.75, 0.75), (1.3, 0.9)),
        Pad("2", (-2.75, -0.75), (1.3, 0.9)),
        Pad("3", (2.75, -0.75), (1.3, 0.9)),
        Pad("4", (2.75, 0.75), (1.3, 0.9)),
    ],
    [
        *_outlines(LED_BODY, (7.3, 3.7)),
        RoundedBox(EDGE, centred(*electrodes.LED_CUT_OUT), electrodes.LED_CUT_OUT_RADIUS, 0.05),
        Line(SILK, [(-3.8, 0.3), (-3.8, 1.6), (-2.4, 1.6)], 0.25),
    ],
    reference=Text(SILK, "", (0, 2.9)),
)
PICO = Footprint(
    "RaspberryPi_Pico",
    "Raspberry Pi Pico, soldered flat by its castellations",
    [
        *_two_rows(40, 2.54, 9.69, (3.2, 1.6)),
        # The USB socket's lugs come through the module and would hold it off the board.
        *(
            Pad("", (side * x, y), (size, size), "circle", THROUGH, drill=size)
            for x, y, size in ((2.725, -24, 2.2), (2.425, -20.97, 1.85))
            for side in (-1, 1)
        ),
    ],
    [
        *_outlines((21, 51), (23, 51.5)),
        *(Line(SILK, [(8 * side, 25.7), (10.5 * side, 25.7)]) for side in (-1, 1)),
        _dot((-12, -24.13)),
    ],
    reference=Text(SILK, "", (0, 0), 2, 90),
    model="Module.3dshapes/RaspberryPi_Pico",
)
PIEZO = Footprint(
    "Piezo_9x9",
    "Murata PKMCS0909E sounder",
    _two_pads(4.35, (1.3, 3.4)),
    [*_outlines((9, 9), (10.5, 9.5)), *(Line(SILK, [(-4.5, y), (4.5, y)]) for y in (-4.7, 4.7))],
    reference=Text(SILK, "", (0, -5.8)),
    model="Buzzer_Beeper.3dshapes/Buzzer_Murata_PKMCS0909E",
)
DISPLAY_HEADER = _header(4)
PICO_HEADER = _header(6)
SPARE_HEADER = replace(
    DISPLAY_HEADER, name="Header_1x04_Spare", attributes=f"through_hole {NOT_FITTED}"
)
TEST_POINT = Footprint(
    "TestPoint",
    "Bare pad for a probe",
    [Pad("1", (0, 0), (1.5, 1.5), "circle", BARE)],
    [Circle("F.CrtYd", (0, 0), 1, 0.05)],
    f"smd {NOT_FITTED}",
)
MOUNTING_HOLE = Footprint(
    "MountingHole_M3",
    "Plated hole for an M3 screw",
    [Pad("1", (0, 0), (HOLE_PAD_DIAMETER,) * 2, "circle", THROUGH, HOLE_DIAMETER)],
    [Circle("F.CrtYd", (0, 0), 3.25, 0.05)],
    f"through_hole {NOT_FITTED}",
)
FIDUCIAL = Footprint(
    "Fiducial",
    "Mark for the placement machine's camera",
    [Pad("", (0, 0), (1, 1), "circle", BARE, clearance=0.6, mask_margin=0.5)],
    [Circle("F.CrtYd", (0, 0), 1.25, 0.05)],
    f"smd board_only {NOT_FITTED}",
)
MOUSE_BITE = Footprint(
    "MouseBite",
    "A row of holes along which a rail snaps off",
    [Pad("", (n, 0), (0.5, 0.5), "circle", THROUGH, 0.5) for n in range(-2, 3)],
    [],
    f"board_only {NOT_FITTED} allow_missing_courtyard",
)
TOOLING_HOLE = replace(
    MOUSE_BITE,
    name="ToolingHole",
    description="Holds a rail in the assembler's machines",
    pads=[Pad("", (0, 0), (2, 2), "circle", THROUGH, 2)],
)


def cell_pad(electrode: electrodes.Electrode) -> Footprint:
    x, y = 0, 8.8  # the pad's centre, where its via goes
    pieces = [moved(piece, (-x, -y)) for piece in electrode.copper]
    return Footprint(
        f"Touch_{electrode.name}",
        "Touch electrode under the solder mask, around an LED",
        [Pad("1", (x, y), (1, 1), "custom", COVERED, pieces=pieces, clearance=TOUCH_CLEARANCE)],
        [Polygon("F.CrtYd", centred(electrodes.SIZE, electrodes.SIZE), 0.05)],
        f"smd {NOT_FITTED}",
    )


BUTTON_PAD = Footprint(
    "Touch_Button",
    "Touch electrode under the solder mask",
    [Pad("1", (0, 0), (2 * BUTTON_RADIUS,) * 2, "circle", COVERED, clearance=TOUCH_CLEARANCE)],
    [Circle("F.CrtYd", (0, 0), BUTTON_RADIUS, 0.05)],
    f"smd {NOT_FITTED}",
)
