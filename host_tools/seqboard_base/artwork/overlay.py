"""Draws the kit's paper overlay: the card faces, true to scale, and the button labels."""

import io
import math
import re
from collections.abc import Iterator
from contextlib import contextmanager

from reportlab.lib.colors import Color, black, white
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from seqboard_base.artwork import faces
from seqboard_base.artwork.geometry import Path, Point, moved, turned
from seqboard_base.errors import Failure
from seqboard_fw.sequence import cards
from seqboard_fw.ui.keys import BUTTON_NAMES

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}  # millimetres, like all lengths here
RULER_LENGTH = 100
MIN_PITCH, MAX_PITCH = 8, 60

_MILLIMETRES = {"": 1, "mm": 1, "cm": 10, "in": 25.4, "inch": 25.4, '"': 25.4}
_PER_METRE = ("/m", "led/m", "leds/m")
_MARGIN = 15
_FOOTER = 40
_BUTTON_SIZE = 20
_BUTTON_PITCH = 30
_RED = Color(0.78, 0.06, 0.12)
_GREY = Color(0.45, 0.45, 0.45)


def read_pitch(text: str) -> float:
    """Millimetres, from a length or from a strip's LEDs a metre."""
    match = re.fullmatch(r"(\d{0,6}[.,]?\d{1,16})\s*(\D*)", text.strip().lower())
    unit = match[2].replace(" ", "") if match else ""
    if not match or unit not in (*_MILLIMETRES, *_PER_METRE):
        raise Failure(f"{text[:32]!r} is not a pitch. Try 16.7, 1in or 60/m.")
    number = float(match[1].replace(",", "."))
    pitch = 1000 / number if unit in _PER_METRE and number else number * _MILLIMETRES.get(unit, 1)
    if not MIN_PITCH <= pitch <= MAX_PITCH:
        raise Failure(
            f"{pitch:.4g} mm is outside {MIN_PITCH} to {MAX_PITCH} mm."
            " Give the distance between two neighbouring LEDs."
        )
    return pitch


def make_pdf(pitch: float, paper: str) -> bytes:
    """The grid, cut between cells into as few pages as will hold it, then a page of buttons."""
    width, height = PAPERS[paper]
    tiles = [
        (rows, columns)
        for rows in _split(height - _MARGIN - _FOOTER, pitch)
        for columns in _split(width - 2 * _MARGIN, pitch)
    ]
    stream = io.BytesIO()
    canvas = Canvas(stream, pagesize=(width * mm, height * mm), invariant=True)
    canvas.setTitle(f"seqboard overlay, {pitch:.4g} mm pitch")
    canvas.setViewerPreference("PrintScaling", "None")
    for rows, columns in tiles:
        first, last = (cards.cell_name(10 * rows[end] + columns[end]) for end in (0, -1))
        caption = f"Cells {first} to {last}, {pitch:.4g} mm apart. Cut along the marks."
        with _page(canvas, height, caption):
            _tile(canvas, rows, columns, pitch)
    with _page(canvas, height, "Button labels. Wire each pad to the electrode named beneath it."):
        _buttons(canvas)
    canvas.save()
    return stream.getvalue()


def _split(room: float, pitch: float) -> list[range]:
    """Ten cells in runs of nearly equal length, each of which fits the room."""
    count = math.ceil(10 / int(room / pitch))
    return [range(10 * n // count, 10 * (n + 1) // count) for n in range(count)]


@contextmanager
def _page(canvas: Canvas, height: float, caption: str) -> Iterator[None]:
    """Within this, units are millimetres from the top left margin, with y pointing down."""
    canvas.transform(mm, 0, 0, -mm, _MARGIN * mm, (height - _MARGIN) * mm)
    canvas.setLineCap(1)
    canvas.setLineJoin(1)
    yield
    y = height - 2 * _MARGIN
    _text(canvas, caption, (0, y - 14), 3.2, centred=False)
    canvas.setStrokeColor(black)
    canvas.setLineWidth(0.15)
    canvas.line(0, y, RULER_LENGTH, y)
    for x in range(RULER_LENGTH + 1):
        canvas.line(x, y, x, y - (4 if x % 10 == 0 else 3 if x % 5 == 0 else 1.8))
        if x % 10 == 0:
            _text(canvas, str(x), (x, y - 6), 2.5)
    advice = (
        f"This ruler must measure {RULER_LENGTH} mm.",
        "If it does not, print at 100% (actual size).",
    )
    for line, text in enumerate(advice):
        _text(canvas, text, (RULER_LENGTH + 8, y - 5.5 + 4.5 * line), 3.2, centred=False)
    canvas.showPage()


def _tile(canvas: Canvas, rows: range, columns: range, pitch: float) -> None:
    for down, row in enumerate(rows):
        _text(canvas, str(row + 1), (-4, pitch * (down + 0.5)), 3.5)
        for across, column in enumerate(columns):
            with _placed(
                canvas, (pitch * (across + 0.5), pitch * (down + 0.5)), pitch / faces.PITCH
            ):
                _cell(canvas, cards.FACE[10 * row + column])
    for across, column in enumerate(columns):
        _text(canvas, cards.COLUMNS[column], (pitch * (across + 0.5), -4), 3.5)
    canvas.setStrokeColor(black)
    canvas.setLineWidth(0.15)
    for x, dx in ((0, -1), (pitch * len(columns), 1)):
        for y, dy in ((0, -1), (pitch * len(rows), 1)):
            canvas.line(x + dx, y, x + 7 * dx, y)
            canvas.line(x, y + dy, x, y + 7 * dy)


def _cell(canvas: Canvas, card: int) -> None:
    canvas.setStrokeColor(_GREY)
    canvas.setLineWidth(0.25)
    edge = -faces.CARD_SIZE / 2
    canvas.roundRect(edge, edge, faces.CARD_SIZE, faces.CARD_SIZE, faces.CARD_RADIUS)
    if card == cards.NO_CARD:
        _draw(canvas, faces.corner_star(), _GREY, solid=True)
    else:
        face = faces.card_face(card)
        ink = _RED if face.red else black
        _draw(canvas, face.pip, ink, solid=True)
        canvas.setLineWidth(faces.RANK_STROKE)
        for stroke in face.rank:
            _draw(canvas, stroke, ink, solid=False)
    canvas.setFillColor(white)
    canvas.circle(0, 0, faces.WINDOW_RADIUS, stroke=0, fill=1)


def _buttons(canvas: Canvas) -> None:
    in_a_row = [name for name in BUTTON_NAMES if name != "OK" and name not in faces.ARROW_ANGLES]
    places: dict[str, Point] = {name: (n, 3.5) for n, name in enumerate(in_a_row)}
    places["OK"] = 2, 1
    for name, angle in faces.ARROW_ANGLES.items():
        (places[name],) = moved(turned([(0, -1)], angle), places["OK"])
    for electrode, name in enumerate(BUTTON_NAMES):
        (centre,) = moved([places[name]], (_BUTTON_PITCH, _BUTTON_PITCH), _BUTTON_PITCH)
        with _placed(canvas, centre, 1):
            canvas.setLineWidth(0.5)
            canvas.circle(0, 0, _BUTTON_SIZE / 2)
            if name in faces.ARROW_ANGLES:
                _draw(canvas, moved(faces.arrow(name), (0, 0), 1.5), black, solid=True)
            else:
                _text(canvas, name, (0, 0), 5, font="Helvetica-Bold")
            _text(canvas, f"{electrode}: {name}", (0, _BUTTON_SIZE / 2 + 3), 2.8)


@contextmanager
def _placed(canvas: Canvas, origin: Point, scale: float) -> Iterator[None]:
    canvas.saveState()
    canvas.transform(scale, 0, 0, scale, *origin)
    yield
    canvas.restoreState()


def _draw(canvas: Canvas, points: Path, ink: Color, solid: bool) -> None:
    canvas.setFillColor(ink)
    canvas.setStrokeColor(ink)
    path = canvas.beginPath()
    path.moveTo(*points[0])
    for point in points[1:]:
        path.lineTo(*point)
    canvas.drawPath(path, stroke=int(not solid), fill=int(solid))


def _text(
    canvas: Canvas, text: str, at: Point, size: float, centred: bool = True, font: str = "Helvetica"
) -> None:
    with _placed(canvas, at, 1):
        canvas.scale(1, -1)
        canvas.setFillColor(black)
        canvas.setFont(font, size)
        write = canvas.drawCentredString if centred else canvas.drawString
        write(0, -0.36 * size, text)
