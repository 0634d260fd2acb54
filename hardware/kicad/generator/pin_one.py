"""Draws pin 1 of every polarised part, to hold against the assembler's preview."""

from dataclasses import dataclass
from pathlib import Path

from reportlab.lib.colors import black, grey, red
from reportlab.lib.pagesizes import A3
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from generator import kicad, parts, rotations
from generator.kicad import FittedPart
from seqboard_base.artwork import geometry
from seqboard_base.artwork.geometry import Point, bounds

_WIDTH, _HEIGHT = A3[0] / mm, A3[1] / mm
_MARGIN, _HEADING = 12, 30
_DETAILS_ACROSS, _DETAIL_HEIGHT, _DETAIL_SIZE = 3, 92, 42
_PIN_NAMES = {
    part.value: {pin.number: pin.name.strip("~{}") for pin in part.symbol.pins}
    for part in vars(parts).values()
    if isinstance(part, parts.Part)
}
_LED_WARNING = (
    "Pin 1 is GND, the notched leg, whatever number\na datasheet gives it. The lens faces away."
)


@dataclass(frozen=True)
class _View:
    """Shows the board from behind, with one of its points at one of the page's."""

    on_board: Point
    on_page: Point  # millimetres from the top left
    scale: float

    def __call__(self, x: float, y: float) -> Point:
        across = self.on_page[0] - self.scale * (x - self.on_board[0])
        down = self.on_page[1] + self.scale * (y - self.on_board[1])
        return across * mm, (_HEIGHT - down) * mm


def draw(board: Path, file: Path) -> None:
    edges, fitted = kicad.read_parts(board)
    polarised = [part for part in fitted if part.value in rotations.OFFSETS]
    polarised.sort(key=lambda part: (part.reference[0], int(part.reference[1:])))
    canvas = Canvas(str(file), pagesize=A3, invariant=True)
    _overview(canvas, edges, polarised)
    _details(canvas, polarised)
    canvas.save()


def _overview(canvas: Canvas, edges: list[geometry.Path], polarised: list[FittedPart]) -> None:
    _write(canvas, "The back of the board. Pin 1 is red and ringed.", (_MARGIN, 18), 6)
    left, top, right, bottom = bounds(edges[0])
    room = _WIDTH - 2 * _MARGIN, _HEIGHT - _HEADING - _MARGIN
    scale = min(room[0] / (right - left), room[1] / (bottom - top))
    view = _View((right, top), (_MARGIN, _HEADING), scale)
    canvas.setLineWidth(0.3)
    for edge in edges:
        canvas.lines([(*view(*start), *view(*end)) for start, end in geometry.sides(edge)])
    for part in polarised:
        _pads(canvas, part, view)
        x, y = view(part.centre[0], bounds(part.corners)[3] + 0.8)
        canvas.setFont("Helvetica", 2.2 * mm)
        canvas.drawCentredString(x, y - 2.4 * mm, part.reference)
    canvas.showPage()


def _details(canvas: Canvas, polarised: list[FittedPart]) -> None:
    _write(canvas, "Each part at each of its angles, seen from the back.", (_MARGIN, 18), 6)
    alike: dict[tuple[str, float], list[FittedPart]] = {}
    for part in polarised:
        alike.setdefault((part.value, part.angle), []).append(part)
    width = (_WIDTH - 2 * _MARGIN) / _DETAILS_ACROSS
    for place, (part, *others) in enumerate(alike.values()):
        row, column = divmod(place, _DETAILS_ACROSS)
        x, y = _MARGIN + width * column, _HEADING + _DETAIL_HEIGHT * row
        left, top, right, bottom = bounds(part.corners)
        scale = _DETAIL_SIZE / max(right - left, bottom - top)
        view = _View(part.centre, (x + width / 2, y + 30), scale)
        _pads(canvas, part, view)
        _name_pins(canvas, part, view)
        _write(canvas, _caption(part, len(others)), (x, y + 62), 2.6)


def _caption(part: FittedPart, others: int) -> str:
    offset = rotations.OFFSETS[part.value]
    angle = rotations.for_jlcpcb(part.value, part.angle, part.on_back)
    lines = [
        f"{part.value}: {part.reference}" + (f" and {others} more" if others else ""),
        f"placement.csv has {angle:g}°, with an offset of {offset.degrees}°",
        offset.basis.replace("; ", ";\n"),
    ]
    return "\n".join([*lines, _LED_WARNING] if part.value == parts.LED.value else lines)


def _pads(canvas: Canvas, part: FittedPart, view: _View) -> None:
    for number, (left, top, right, bottom) in part.pads.items():
        canvas.setFillColor(red if number == "1" else grey)
        size = view.scale * (right - left) * mm, view.scale * (bottom - top) * mm
        canvas.rect(*view(right, bottom), *size, stroke=0, fill=1)
    left, top, right, bottom = part.pads["1"]
    radius = max(1.3, 0.7 * view.scale * max(right - left, bottom - top)) * mm
    canvas.setStrokeColor(red)
    canvas.circle(*view((left + right) / 2, (top + bottom) / 2), radius)
    canvas.setFillColor(black)


def _name_pins(canvas: Canvas, part: FittedPart, view: _View) -> None:
    """All of a small part's pins, and the first of a large one's."""
    canvas.setFont("Helvetica-Bold", 2.8 * mm)
    middle, _ = view(*part.centre)
    for number in part.pads if len(part.pads) < 6 else ["1"]:
        left, top, right, bottom = part.pads[number]
        x, y = view((left + right) / 2, (top + bottom) / 2)
        reach = (0.7 * view.scale * max(right - left, bottom - top) + 1) * mm
        name = f"{number} {_PIN_NAMES[part.value][number]}"
        if x < middle:
            canvas.drawRightString(x - reach, y - mm, name)
        else:
            canvas.drawString(x + reach, y - mm, name)


def _write(canvas: Canvas, text: str, at: Point, size: float) -> None:
    canvas.setFont("Helvetica", size * mm)
    for number, line in enumerate(text.splitlines()):
        canvas.drawString(at[0] * mm, (_HEIGHT - at[1] - 1.35 * size * number) * mm, line)
