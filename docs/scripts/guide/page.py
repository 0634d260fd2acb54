"""Lays the guide out in two columns, in the part of an A4 page that Letter paper has too."""

import io
from dataclasses import dataclass

from reportlab.lib.colors import HexColor, white
from reportlab.lib.pagesizes import A4
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from guide import signs
from guide.signs import BLUE, GREEN, GREY, PALE_BLUE, RED, Sign
from guide.typeset import BODY_POINTS, BOLD, INK, LINE, PLAIN, Pen
from seqboard_base.errors import Failure

WIDTH, HEIGHT = 190, 259  # millimetres: A4's width and Letter's height, less 10 at each edge

_COLUMN = 91
_COLUMNS_TOP, _COLUMNS_BOTTOM = 42, 245
_HEADING = 10
_LEAST_GAP = 0.6  # between lines of different things
_HEADING_GAPS = 2  # a heading gets this many gaps above it
_PANEL = HexColor("#e8f1fd")


@dataclass(frozen=True)
class _Row:
    key: str
    sign: Sign | None = None
    indent: float = 0
    least_height: float = 0


def _light(key: str, sign: Sign) -> _Row:
    return _Row(f"light.{key}", sign, signs.LIGHT_WIDTH + 3, 10.4)


def _button(key: str, name: str = "") -> _Row:
    return _Row(f"button.{key}", signs.button(name or key), signs.BUTTON_WIDTH + 3)


_LEFT = {
    "start": [_Row("start.text")],
    "turn": [
        *(_Row(f"turn.{n}", signs.number(n), signs.NUMBER_WIDTH + 2) for n in (1, 2, 3)),
        _Row("jack.two_eyed", signs.jacks("♦", "♣"), signs.JACKS_WIDTH + 3),
        _Row("jack.one_eyed", signs.jacks("♥", "♠"), signs.JACKS_WIDTH + 3),
    ],
    "lights": [
        _light("chip", signs.lights(1.6, BLUE, GREEN, RED)),
        _light("sequence", signs.lights(2.4, PALE_BLUE)),
        _light("playable", signs.lights(1.6, GREY)),
        _light("turn", signs.corners(GREY, GREY, GREEN, GREEN)),
        _light("count", signs.corners(BLUE, GREY, GREY, GREY)),
    ],
}
_RIGHT = {
    "buttons": [
        _button("arrows", "◀▲▼▶"),
        *map(_button, ("OK", "BACK", "HAND", "DRAW", "HINT", "MENU")),
    ],
    "mistakes": [_Row("mistakes.undo"), _Row("mistakes.chip")],
    "phones": [_Row("phones.text")],
    "last_will": [_Row("last_will.text")],
}


def make_pdf(sentences: dict[str, str], code: str) -> bytes:
    stream = io.BytesIO()
    canvas = Canvas(stream, pagesize=A4, invariant=True, lang=code)
    canvas.setTitle(f"Sequence: {sentences['subtitle']}")
    canvas.transform(mm, 0, 0, -mm, (A4[0] - WIDTH * mm) / 2, (A4[1] + HEIGHT * mm) / 2)
    pen = Pen(canvas)
    _head(pen, sentences)
    _column(pen, sentences, _LEFT, 0)
    _column(pen, sentences, _RIGHT, WIDTH - _COLUMN)
    pen.box(0, HEIGHT - 13, WIDTH, 8, _PANEL)
    _line(pen, sentences["footer"], 4, HEIGHT - 9, WIDTH - 8, PLAIN, BODY_POINTS)
    _line(pen, "seqboard · " + sentences["note"], 4, HEIGHT - 1.7, WIDTH - 8, PLAIN, 10)
    canvas.save()
    return stream.getvalue()


def _line(pen: Pen, text: str, x: float, y: float, room: float, font: str, points: float) -> None:
    if pen.width(text, font, points) > room:
        raise Failure(f"{text!r} is too long for its line")
    pen.write(text, x, y, font, points)


def _head(pen: Pen, sentences: dict[str, str]) -> None:
    pen.write("Sequence", 0, 5.5, BOLD, 34, BLUE)
    _line(pen, sentences["subtitle"], 0, 16, 105, PLAIN, 16)
    for place, card in enumerate(("2♠", "3♠", "4♠", "5♠", "6♠")):
        left = WIDTH - 16 * (5 - place) + 1
        pen.box(left, 0, 15, 19, INK)
        pen.write(card, left + 7.5, 4, BOLD, 12, white, align=0.5)
        signs.glow(pen, left + 7.5, 12.5, 3, PALE_BLUE)
    pen.box(0, 22, WIDTH, 2 * LINE + 3.5, _PANEL)
    if pen.height(sentences["goal"], WIDTH - 8) > 2 * LINE:
        raise Failure("the goal is longer than two lines")
    pen.paragraph(sentences["goal"], 4, 23.75, WIDTH - 8)


def _column(pen: Pen, sentences: dict[str, str], parts: dict[str, list[_Row]], left: float) -> None:
    """The type never shrinks to fit. Only the gaps give way."""
    heights = {
        row: max(row.least_height, pen.height(sentences[row.key], _COLUMN - row.indent))
        for rows in parts.values()
        for row in rows
    }
    spare = _COLUMNS_BOTTOM - _COLUMNS_TOP - _HEADING * len(parts) - sum(heights.values())
    gaps = len(heights) + _HEADING_GAPS * (len(parts) - 1)
    if (excess := _LEAST_GAP * gaps - spare) > 0:
        raise Failure(f"the column of {', '.join(parts)} is {excess:.1f} mm too long. Shorten it")
    gap, top = spare / gaps, float(_COLUMNS_TOP)
    for heading, rows in parts.items():
        _line(pen, sentences[heading], left, top + 3.5, _COLUMN, BOLD, 17)
        pen.box(left, top + 8, _COLUMN, 0.6, BLUE)
        top += _HEADING
        for row in rows:
            _row(pen, row, sentences[row.key], left, top + gap / 2, heights[row])
            top += heights[row] + gap
        top += _HEADING_GAPS * gap


def _row(pen: Pen, row: _Row, text: str, left: float, top: float, height: float) -> None:
    width = _COLUMN - row.indent
    if row.sign:  # a tall one beside the whole text, a low one beside its first line
        row.sign(pen, left, top + (height if row.least_height else LINE) / 2)
    pen.paragraph(text, left + row.indent, top + (height - pen.height(text, width)) / 2, width)
