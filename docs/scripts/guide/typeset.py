"""Sets text with bold words and buttons in it. Lengths are millimetres, and y points down."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

from reportlab.lib.colors import Color, HexColor, white
from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from seqboard_base.errors import Failure

# PDF's own fonts lack Czech letters.
FONTS = Path(os.environ.get("SEQBOARD_FONTS", "/usr/share/fonts/truetype/dejavu"))
PLAIN, BOLD = "DejaVuSans", "DejaVuSans-Bold"
BODY_POINTS = 14.5
LINE = 6.3
INK = HexColor("#16191f")

_NARROWING = 0.88  # DejaVu Sans is a wide face
_BUTTON_POINTS = 13
_BUTTON_PADDING = 1.4
_BUTTON_HEIGHT = 5.6


@dataclass(frozen=True)
class _Piece:
    text: str
    font: str
    is_button: bool


class Pen:
    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self._fonts: dict[str, TTFont] = {}
        for name in (PLAIN, BOLD):
            if not (path := FONTS / f"{name}.ttf").is_file():
                raise Failure(f"{path} is missing. Install DejaVu Sans, or set SEQBOARD_FONTS")
            self._fonts[name] = TTFont(name, path)
            pdfmetrics.registerFont(self._fonts[name])

    def width(self, text: str, font: str = PLAIN, points: float = BODY_POINTS) -> float:
        return self._fonts[font].stringWidth(text, points) * _NARROWING / mm

    def write(
        self,
        text: str,
        x: float,
        y: float,
        font: str = PLAIN,
        points: float = BODY_POINTS,
        colour: Color = INK,
        align: float = 0,
    ) -> None:
        """`y` is the middle of the capitals. `align` is 0 for left, 0.5 for centre, 1 for right."""
        if lacking := {
            each for each in text if ord(each) not in self._fonts[font].face.charToGlyph
        }:
            raise Failure(f"the font has no {' '.join(sorted(lacking))}")
        size, canvas = points / mm, self.canvas
        canvas.saveState()
        canvas.translate(x - align * self.width(text, font, points), y + 0.365 * size)
        canvas.scale(_NARROWING, -1)
        canvas.setFont(font, size)
        canvas.setFillColor(colour)
        canvas.drawString(0, 0, text)
        canvas.restoreState()

    def box(self, x: float, y: float, width: float, height: float, colour: Color) -> None:
        self.canvas.setFillColor(colour)
        self.canvas.roundRect(x, y, width, height, min(2, height / 4), stroke=0, fill=1)

    def dot(self, x: float, y: float, radius: float, colour: Color) -> None:
        self.canvas.setFillColor(colour)
        self.canvas.circle(x, y, radius, stroke=0, fill=1)

    def button(self, name: str, x: float, y: float, width: float) -> None:
        self.box(x, y - _BUTTON_HEIGHT / 2, width, _BUTTON_HEIGHT, INK)
        self.write(name, x + width / 2, y, BOLD, _BUTTON_POINTS, white, align=0.5)

    def height(self, text: str, width: float) -> float:
        return LINE * len(self._lines(text, width))

    def paragraph(self, text: str, left: float, top: float, width: float) -> None:
        for number, line in enumerate(self._lines(text, width)):
            x, y = left, top + LINE * (number + 0.5)
            for piece in line:
                if piece.is_button:
                    self.button(piece.text, x, y, self._room_for([piece]))
                else:
                    self.write(piece.text, x, y, piece.font)
                x += self._room_for([piece])

    def _room_for(self, pieces: list[_Piece]) -> float:
        return sum(
            self.width(piece.text, BOLD, _BUTTON_POINTS) + 2 * _BUTTON_PADDING
            if piece.is_button
            else self.width(piece.text, piece.font)
            for piece in pieces
        )

    def _lines(self, text: str, width: float) -> list[list[_Piece]]:
        lines: list[list[_Piece]] = []
        for word in _words(text):
            if self._room_for(word) > width:
                raise Failure(f"{''.join(piece.text for piece in word)} is too long for a line")
            longer = [*lines[-1], _Piece(" ", PLAIN, False), *word] if lines else []
            if longer and self._room_for(longer) <= width:
                lines[-1] = longer
            else:
                lines.append(word)
        return lines


def _words(text: str) -> list[list[_Piece]]:
    """A word may have several pieces, as a button and its comma do. No bold phrase is broken."""
    return [
        [
            _Piece(bold or button or plain, BOLD if bold else PLAIN, bool(button))
            for bold, button, plain in re.findall(r"\*(.+?)\*|\[(\w+)\]|([^*\[]+|.)", word)
        ]
        for word in re.findall(r"(?:\*.+?\*|[^ ])+", text)
    ]
