"""Lays out the LED chain and its supply: a spine down the right, and a rail along each row."""

from collections.abc import Sequence

from generator.naming import in_cell
from generator.pcb import SUPPLY, Pcb, Pen, Pin
from generator.sheet import LED_5V
from seqboard_base.artwork.faces import PITCH
from seqboard_base.artwork.floorplan import cell_centre
from seqboard_base.artwork.geometry import Frame

RAIL_WIDTH = 1.5
_RAIL_OFFSET = 4.5
_TURN = PITCH / 2 + 1.5  # from a row's last LED to where the data drops to the next row


def lay_out(board: Pcb, chain: Sequence[Sequence[int]], data: Pen, spine: Pen) -> Pen:
    """`chain` has each row's columns in the data's order. Returns the data as it leaves the last.

    The data arrives on the front, left of the grid, and the spine at one of its own two ends.
    """
    rail_ends = []
    for row, columns in enumerate(chain):
        # On the way back, each cell is the same one turned round.
        angle = 0 if columns[0] < columns[-1] else 180
        stubs = []
        for column in columns:
            cell = Frame(cell_centre(row, column), angle)
            led = board.place(in_cell("D", row, column), cell)
            if column == columns[0]:
                data.y(led[2].y).via()
            data.along(led[2])
            # The data passes between the capacitor's pads, so both are close to the LED's.
            capacitor = board.place(in_cell("C", row, column), cell.inner(4.9, -0.75, 90))
            board.route(led[3], SUPPLY).across(capacitor[1])
            stubs.append(board.route(led[3], SUPPLY).to(cell.at(2.75, _RAIL_OFFSET)).here)
            data = board.route(led[4])
            if column != columns[-1]:
                data.to(cell.at(PITCH / 2 - 0.75, -0.75), cell.at(PITCH / 2 + 0.75, 0.75))
        if row < len(chain) - 1:
            data.to(cell.at(_TURN, -0.75)).via()
        rail_ends.append(_rail(board, stubs, spine.here.x))
    spine.to(*(end.point for end in sorted(rail_ends, key=lambda end: abs(end.y - spine.here.y))))
    return data


def _rail(board: Pcb, stubs: list[Pin], spine_x: float) -> Pin:
    xs, y = sorted(stub.x for stub in stubs), stubs[0].y
    rail = board.route(Pin(xs[0], y, LED_5V), RAIL_WIDTH)
    return rail.to(*((x, y) for x in [*xs, spine_x])).here
