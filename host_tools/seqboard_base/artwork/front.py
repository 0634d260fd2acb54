"""The face of a board. KiCad's files and the window's real view are both drawn from this."""

from dataclasses import dataclass, field

from seqboard_base.artwork import coupon_plan, faces, styles
from seqboard_base.artwork import floorplan as plan
from seqboard_base.artwork.faces import PITCH
from seqboard_base.artwork.geometry import (
    Path,
    Point,
    bounds,
    centred,
    circle,
    moved,
    rectangle,
    rounded,
)
from seqboard_base.artwork.marks import Fill, Label, Mark, outlined, placed
from seqboard_base.artwork.styles import BOARD_STYLE, STYLES, Style
from seqboard_fw.hardware.coupon import LED_OF_PAD
from seqboard_fw.sequence import cards
from seqboard_fw.ui.keys import BUTTON_NAMES, FIRST_BUTTON

_COORDINATE_HEIGHT = 3.0
_COORDINATE_MARGIN = 3.6  # from the grid


@dataclass(frozen=True)
class Cell:
    centre: Point
    card: int
    style: Style
    key: int  # what the firmware calls a touch here
    led: int  # the cell that the firmware lights to light this one


@dataclass(frozen=True)
class Front:
    outline: Path  # a rectangle
    corner_radius: float
    cells: list[Cell]
    buttons: dict[str, Point]
    display: Point
    ink: list[Mark]  # besides that of the cells and buttons
    gold: list[Mark] = field(default_factory=list)  # bare ground, which also draws sparks
    holes: list[Point] = field(default_factory=list)
    cut_outs: list[Path] = field(default_factory=list)

    @property
    def extent(self) -> tuple[float, float, float, float]:
        """Left, top, right and bottom, of the board and its display."""
        module = moved(centred(plan.DISPLAY_SIZE, plan.DISPLAY_SIZE), self.display)
        return bounds(self.outline + module)


def button_ink(name: str) -> list[Mark]:
    ring = outlined(circle(plan.BUTTON_RADIUS + 0.2, 72), 0.3)
    if name in faces.ARROW_ANGLES:
        return [ring, Fill(faces.arrow(name))]
    return [ring, Label(name, (0, 0), 3.6 if len(name) < 3 else 2.3)]


def pcb(style: Style = BOARD_STYLE) -> Front:
    cells = [
        Cell(plan.cell_centre(*divmod(n, 10)), card, style, key=n, led=n)
        for n, card in enumerate(cards.FACE)
    ]
    bezel = moved(centred(plan.DISPLAY_SIZE + 3, plan.DISPLAY_SIZE + 4), plan.DISPLAY)
    frame = rectangle(plan.GRID_START, plan.GRID_START, plan.GRID_END, plan.GRID_END)
    stud: Path = [(0, -1.1), (1.1, 0), (0, 1.1), (-1.1, 0)]
    crossings = [
        plan.cell_centre(row + 0.5, column + 0.5) for row in range(9) for column in range(9)
    ]
    return Front(
        plan.OUTLINE,
        plan.CORNER_RADIUS,
        cells,
        plan.BUTTONS,
        plan.DISPLAY,
        ink=[
            *_coordinates(),
            *_title((plan.PICO[0] - 2, plan.PANEL_Y - 3)),
            outlined(rounded(bezel, faces.CARD_RADIUS), 0.3),
        ],
        gold=[outlined(rounded(frame, 3.2), 0.7), *(Fill(moved(stud, at)) for at in crossings)],
        holes=plan.HOLES,
        cut_outs=[rounded(plan.ANTENNA_CUT_OUT, plan.ANTENNA_CUT_OUT_RADIUS)],
    )


def coupon() -> Front:
    """Its ten pads are wired as the kit's ten buttons are, and are labelled so."""
    cells = []
    for pad, (card, style) in enumerate(zip(coupon_plan.CARDS, STYLES.values(), strict=True)):
        centre, led = plan.cell_centre(*divmod(pad, coupon_plan.SIDE)), LED_OF_PAD[pad]
        cells.append(Cell(centre, cards.card_named(card), style, FIRST_BUTTON + pad, led))
    ink: list[Mark] = [Label("seqboard coupon", (PITCH, coupon_plan.TOP + 9), 4)]
    for n, cell in enumerate(cells):
        x, y = cell.centre
        ink.append(Label(f"{n + 1} {cell.style.name} / {BUTTON_NAMES[n]}", (x, y + PITCH / 2), 1))
    buttons = {BUTTON_NAMES[len(cells)]: coupon_plan.BUTTON}
    return Front(
        coupon_plan.OUTLINE, coupon_plan.CORNER_RADIUS, cells, buttons, coupon_plan.DISPLAY, ink
    )


def _coordinates() -> list[Mark]:
    """Each edge's labels face whoever sits there."""
    before, after = plan.GRID_START - _COORDINATE_MARGIN, plan.GRID_END + _COORDINATE_MARGIN
    labels: list[Mark] = []
    for n, letter in enumerate(cards.COLUMNS):
        along, number = PITCH * n, str(n + 1)
        for text, centre, angle in (
            (letter, (along, after), 0),
            (number, (after, along), 90),
            (letter, (along, before), 180),
            (number, (before, along), 270),
        ):
            labels.append(Label(text, centre, _COORDINATE_HEIGHT, angle))
    return labels


def _title(centre: Point) -> list[Mark]:
    x, y = centre
    marks: list[Mark] = [Label("seqboard", centre, 4)]
    for n, suit in enumerate(faces.PIPS):
        marks += placed(styles.pip(suit, 5), (x + 7 * (n - 1.5), y + 7.5))
    return marks
