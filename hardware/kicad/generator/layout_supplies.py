"""Lays out the three supply chips in a column: the regulator, the LEDs' switch and their buffer."""

from dataclasses import dataclass

from generator.layout_pieces import decouple, ground, pull_down, test_point
from generator.pcb import SUPPLY, Pcb, Pen, Pin
from seqboard_base.artwork.geometry import Frame, Point

VBUS_WIDTH = 2.0
# Where the three inputs run, left of the column's middle.
VBUS_INSET, ENABLE_INSET, DATA_INSET = 6.0, 7.0, 4.0


@dataclass(frozen=True)
class Supplies:
    touch_3v3: Pin
    led_5v: Pin
    led_data: Pen  # on the front


def lay_out(board: Pcb, top: Point, vbus: Pen, enable: Pen, data: Pen) -> Supplies:
    """`top` is the regulator's place. The inputs come up from below, VBUS on the front."""
    x, y = top
    touch_3v3 = _regulator(board, x, y, vbus)
    led_5v = _power_switch(board, x, y + 11.5, enable)
    return Supplies(touch_3v3, led_5v, _buffer(board, x, y + 23.5, data, led_5v))


def _regulator(board: Pcb, x: float, y: float, vbus: Pen) -> Pin:
    chip = board.place("U1", Frame((x, y)))
    board.route(decouple(board, "C1", chip[1], x - 3.7, 1, SUPPLY), SUPPLY).x(x - VBUS_INSET).via()
    vbus.along(Pin(x - VBUS_INSET, chip[1].y, chip[1].net))
    board.route(Pin(x - 2.5, chip[1].y, chip[1].net)).along(chip[3])
    board.route(chip[2], 0.3).x(x).y(chip[2].y + 2.4).via()
    return decouple(board, "C2", chip[5], x + 3.7, 1, SUPPLY)


def _power_switch(board: Pcb, x: float, y: float, enable: Pen) -> Pin:
    chip = board.place("U2", Frame((x, y), 180))
    trunk_x = x - VBUS_INSET
    board.route(decouple(board, "C3", chip[5], x - 3.7, -1, 0.6), 1).x(trunk_x - 0.5).via()
    board.vias.append(Pin(trunk_x + 0.5, chip[5].y, chip[5].net))
    board.route(chip[2], 0.3).x(x).y(chip[2].y + 2.4).via()
    pull_down(board, "R1", enable.y(y + 4)).along(chip[4])
    return board.route(decouple(board, "C4", chip[1], x + 3.7, -1, 0.6), 1).x(x + 7).here


def _buffer(board: Pcb, x: float, y: float, data: Pen, led_5v: Pin) -> Pen:
    chip = board.place("U3", Frame((x, y)))
    pull_down(board, "R2", data.y(y + 5)).along(chip[2])
    ground(board, chip[1], (chip[1].x, chip[1].y + 1.3))
    ground(board, chip[3], (chip[3].x - 1.5, chip[3].y))
    supply = board.route(decouple(board, "C5", chip[5], x + 3.7, 1, SUPPLY), SUPPLY).x(led_5v.x)
    test_point(board, supply.y(y - 7), (4.6, 0)).y(led_5v.y)
    series = board.place("R3", Frame((x + 2.4, y - 3.5), 90))
    board.route(chip[4]).across(series[1])
    return test_point(board, board.route(series[2]).y(y - 6.4), (-4, 0)).y(y - 8.2).via()
