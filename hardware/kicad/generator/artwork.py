"""Puts a board's face, as `seqboard_base.artwork.front` describes it, into KiCad's terms."""

from collections.abc import Sequence

from generator.footprint import NOT_FITTED, Footprint
from generator.graphics import EDGE, SILK, Line, Polygon, RoundedBox, Shape, Text
from generator.pcb import Pcb
from seqboard_base.artwork.front import Cell, Front, button_ink
from seqboard_base.artwork.marks import Fill, Label, Mark, Stroke
from seqboard_fw.sequence import cards

_NO_MASK = "F.Mask"


def draw(board: Pcb, front: Front) -> None:
    board.shapes.append(RoundedBox(EDGE, front.outline, front.corner_radius, 0.05))
    for number, cell in enumerate(front.cells, 1):
        board.decorate(f"CARD{number}", _card(cell), cell.centre)
    for number, (name, centre) in enumerate(front.buttons.items(), 1):
        key = _picture(f"Button_{name}", f"The {name} button", _shapes(button_ink(name), SILK))
        board.decorate(f"KEY{number}", key, centre)
    board.shapes += _shapes(front.ink, SILK) + _shapes(front.gold, _NO_MASK)


def _card(cell: Cell) -> Footprint:
    name = "Corner" if cell.card == cards.NO_CARD else cards.card_name(cell.card)
    shapes = _shapes(cell.style.ink(cell.card), SILK)
    shapes += [Polygon(_NO_MASK, window) for window in cell.style.electrode.windows]
    return _picture(f"Card_{name}", f"{name}, in the style '{cell.style.name}'", shapes)


def _picture(name: str, description: str, shapes: list[Shape]) -> Footprint:
    attributes = f"board_only {NOT_FITTED} allow_missing_courtyard"
    return Footprint(name, description, [], shapes, attributes)


def _shapes(marks: Sequence[Mark], layer: str) -> list[Shape]:
    return [_shape(mark, layer) for mark in marks]


def _shape(mark: Mark, layer: str) -> Shape:
    match mark:
        case Stroke(path, width) if path[0] == path[-1]:
            return Polygon(layer, path[:-1], width)
        case Stroke(path, width):
            return Line(layer, path, width)
        case Fill(path):
            return Polygon(layer, path)
        case Label(text, centre, height, angle):
            return Text(layer, text, centre, height, angle)
