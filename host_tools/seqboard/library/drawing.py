"""A picture of a position, as plain shapes. A notebook gets them as SVG."""

from collections.abc import Iterator, Mapping
from html import escape
from typing import NamedTuple

from seqboard.library.sight import Sight
from seqboard_base.artwork.faces import PIPS, RED_SUITS, corner_star
from seqboard_base.artwork.geometry import Path, Point, moved
from seqboard_fw.sequence.board import SIDE_LETTERS
from seqboard_fw.sequence.cards import CELL_COUNT, COLUMNS, cell_name
from seqboard_fw.sequence.read_notation import read_cell

# A card's suit, or a corner's star, about its own middle.
SIGNS: dict[str, Path] = {suit: moved(pip, (0, 0), 0.8) for suit, pip in PIPS.items()}
SIGNS["star"] = moved(corner_star(), (0, 0), 1.4)

_PITCH = 42  # pixels, as are all lengths
_MARGIN = 26
_HAND_CARD = 30
_HAND_ROW = 38
_WIDTH = 10 * _PITCH + _MARGIN + 10
_PAPER, _CARD, _INK, _RED_INK, _GOLD = "#e9e4d8", "#ffffff", "#222222", "#c62828", "#c99700"
_SIDE_NAMES = {"b": "Blue", "g": "Green", "r": "Red"}
_CHIPS = {"b": "#1a4fc4", "g": "#2e9e4f", "r": "#b3202c"}


class Box(NamedTuple):
    """A square with round corners. With `rounding` at half its size, it is a disc."""

    centre: Point
    size: float
    rounding: float
    colour: str


class Line(NamedTuple):
    start: Point
    end: Point
    width: float
    colour: str


class Sign(NamedTuple):
    centre: Point
    name: str
    colour: str


class Text(NamedTuple):
    centre: Point
    text: str
    size: int
    colour: str


Shape = Box | Line | Sign | Text


class Picture(NamedTuple):
    width: int
    height: int
    paper: str
    shapes: list[Shape]  # from the bottom up


def picture_of(view: Sight, hands: Mapping[int, list[str]]) -> Picture:
    """The grid, how the game stands, and these seats' hands."""
    shapes = [*_grid(view), Text((_WIDTH / 2, _middle(10) - 4), _caption(view), 15, _INK)]
    held = [(seat, hand) for seat, hand in hands.items() if hand]
    abreast = 2 if view.players >= 6 else 1  # their hands are short
    top = _MARGIN + 11 * _PITCH - 8
    for index, (seat, hand) in enumerate(held):
        row, column = divmod(index, abreast)
        start = _middle(5 * column) - 4, top + (row + 0.5) * _HAND_ROW
        shapes += _hand(start, seat, SIDE_LETTERS[(seat - 1) % view.sides], hand)
    rows = -(-len(hands) // abreast)
    return Picture(_WIDTH, top + rows * _HAND_ROW + 6, _PAPER, shapes)


def _middle(index: int) -> float:
    return _MARGIN + (index + 0.5) * _PITCH


def _centre_of(cell: str) -> Point:
    row, column = divmod(read_cell(cell), 10)
    return _middle(column), _middle(row)


def _grid(view: Sight) -> Iterator[Shape]:
    for index, letter in enumerate(COLUMNS):
        yield Text((_middle(index), _MARGIN / 2), letter, 13, _INK)
        yield Text((_MARGIN / 2, _middle(index)), str(index + 1), 13, _INK)
    cells = list(map(cell_name, range(CELL_COUNT)))
    latest = [move.cell for move in view.latest_moves if move.cell][-1:]
    for cell in cells:
        yield Box(_centre_of(cell), _PITCH - 2, 4, "#ffd95a" if cell in latest else _CARD)
    for side, fives in view.sequences.items():
        for five in fives:
            start, end = map(_centre_of, five.split("-"))
            yield Line(start, end, 14, _CHIPS[side])
    for cell in cells:
        centre, card, chip = _centre_of(cell), view.card_on(cell), view.chip_on(cell)
        if chip:
            yield Box(centre, _PITCH - 7, (_PITCH - 7) / 2, _CHIPS[chip])
        if card:
            yield from _face(centre, card, _CARD if chip else None)
        else:
            yield Sign(centre, "star", _GOLD)


def _face(centre: Point, card: str, ink: str | None = None) -> Iterator[Shape]:
    (x, y), (rank, suit) = centre, list(card)
    ink = ink or (_RED_INK if suit in RED_SUITS else _INK)
    yield Text((x, y - 7), "10" if rank == "T" else rank, 13, ink)
    yield Sign((x, y + 7), suit, ink)


def _hand(start: Point, seat: int, side: str, hand: list[str]) -> Iterator[Shape]:
    yield Box(start, 24, 12, _CHIPS[side])
    yield Text(start, str(seat), 13, _CARD)
    for place, card in enumerate(hand, 1):
        centre = start[0] + place * (_HAND_CARD + 4), start[1]
        yield Box(centre, _HAND_CARD + 2, 4, _CARD)
        yield from _face(centre, card)


def _caption(view: Sight) -> str:
    if view.result is None:
        mover = _SIDE_NAMES[SIDE_LETTERS[(view.turn - 1) % view.sides]]
        return f"Move {view.move_count + 1}: seat {view.turn}, {mover}, to play"
    ending = "A draw" if view.result == "draw" else f"{_SIDE_NAMES[view.result]} has won"
    return f"{ending} after {view.move_count} moves"


def as_svg(picture: Picture) -> str:
    width, height = picture.width, picture.height
    signs = [
        f'<polygon id="seqboard-{name}" points="{" ".join(map(_pair, outline))}"/>'
        for name, outline in SIGNS.items()
    ]
    return "".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"',
            f' viewBox="0 0 {width} {height}" font-family="sans-serif" text-anchor="middle"',
            ' xmlns:xlink="http://www.w3.org/1999/xlink">',
            f"<defs>{''.join(signs)}</defs>",
            f'<rect width="{width}" height="{height}" fill="{picture.paper}"/>',
            *map(_element, picture.shapes),
            "</svg>",
        ]
    )


def _pair(point: Point) -> str:
    return f"{point[0]:.1f},{point[1]:.1f}"


def _element(shape: Shape) -> str:
    match shape:
        case Box((x, y), size, rounding, colour):
            place = f'x="{x - size / 2:g}" y="{y - size / 2:g}" width="{size}" height="{size}"'
            return f'<rect {place} rx="{rounding}" fill="{colour}"/>'
        case Line(start, end, width, colour):
            ends = f"M{_pair(start)}L{_pair(end)}"
            return f'<path d="{ends}" stroke="{colour}" stroke-width="{width}"/>'
        case Sign((x, y), name, colour):
            return f'<use xlink:href="#seqboard-{name}" x="{x:g}" y="{y:g}" fill="{colour}"/>'
        case Text((x, y), text, size, colour):
            place = f'x="{x:g}" y="{y + 0.35 * size:g}" font-size="{size}"'
            return f'<text {place} fill="{colour}">{escape(text)}</text>'
