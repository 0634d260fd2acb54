"""Small arrangements that recur all over a layout."""

from generator import naming, packages
from generator.graphics import BACK_SILK, Text
from generator.pcb import Pcb, Pen, Pin
from seqboard_base.artwork.geometry import Frame, Point


def ground(board: Pcb, pin: Pin, via: Point) -> None:
    board.route(pin, 0.3).to(via).via()


def test_point(board: Pcb, pen: Pen, label_offset: Point) -> Pen:
    """Puts the net's test point where the pen is."""
    name = pen.here.net.lstrip("/")
    pad = board.place(naming.TEST_POINTS[name], Frame(pen.here.point))
    board.shapes.append(Text(BACK_SILK, name, pad.frame.at(*label_offset)))
    return pen


def decouple(board: Pcb, reference: str, pin: Pin, x: float, side: int, width: float) -> Pin:
    """Stands a capacitor on a track from the pin, its ground end below (1) or above (-1)."""
    capacitor = board.place(reference, Frame((x, pin.y + 0.775 * side), 180 + 90 * side))
    board.route(pin, width).across(capacitor[1])
    ground(board, capacitor[2], (x, capacitor[2].y + 1.1 * side))
    return capacitor[1]


def pull_down(board: Pcb, reference: str, pen: Pen, side: int = 1) -> Pen:
    """Lays a resistor to the right (1) or the left (-1) of where the pen is."""
    resistor = board.place(
        reference, Frame((pen.here.x + 0.825 * side, pen.here.y), 90 - 90 * side)
    )
    ground(board, resistor[2], (resistor[2].x + 1.1 * side, resistor[2].y))
    return pen


def fiducials(board: Pcb, places: list[Point]) -> None:
    for number, place in enumerate(places, 1):
        board.decorate(f"FID{number}", packages.FIDUCIAL, place, back=True)
