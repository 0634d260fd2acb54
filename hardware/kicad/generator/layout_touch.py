"""Lays out the touch chips, their buses and their electrodes."""

from collections.abc import Sequence

from generator import naming
from generator.layout_pieces import ground
from generator.naming import BUTTON_ROW, CHANNELS, COLUMNS, ROWS, in_cell
from generator.pcb import FRONT, SIGNAL, SUPPLY, THIN, Pcb, Pen, Pin
from generator.sheet import GROUND, TOUCH_3V3
from seqboard_base.artwork.faces import PITCH
from seqboard_base.artwork.floorplan import ARROW_PITCH, ARROWS_X, BUTTONS, PANEL_Y, cell_centre
from seqboard_base.artwork.geometry import Frame, Point
from seqboard_fw.hardware import pins
from seqboard_fw.ui.keys import BUTTON_NAMES

LANE_PITCH = 0.5
BUS_PITCH = 0.8
_ROW_CHIP_X = -18.5
_BUTTON_CHIP = Frame((241, 261), 180)


class Bus:
    """Vertical lines on the front, side by side. Tracks on the back pass beneath to tap one."""

    def __init__(self, board: Pcb, nets: Sequence[str], first_x: float, step: float) -> None:
        self._board = board
        self._places = {net: first_x + step * n for n, net in enumerate(nets)}
        self._taps: dict[str, list[Pin]] = {net: [] for net in nets}

    def carries(self, net: str) -> bool:
        return net in self._places

    def tap(self, pen: Pen) -> None:
        net = pen.here.net
        self._taps[net].append(pen.x(self._places[net]).via().here)

    def pull_up(self, references: Sequence[str], frame: Frame) -> None:
        """Places resistors beside the bus, which lies to the frame's left."""
        for n, reference in enumerate(references):
            resistor = self._board.place(reference, frame.inner(0, 2 * n, 180))
            self.tap(self._board.route(resistor[2]))
            supply = self._board.route(resistor[1], 0.3).to(frame.at(0.825, 2 * n - 2))
            if n == 0:
                self.tap(supply)

    def draw(self) -> None:
        for net, taps in self._taps.items():
            first, *rest = sorted(taps, key=lambda tap: tap.y)
            width = SUPPLY if net == TOUCH_3V3 else SIGNAL
            self._board.route(first, width, FRONT).to(*(tap.point for tap in rest))


def lay_out_rows(board: Pcb) -> Bus:
    """Each chip sits left of its row, and its ten tracks run beneath the row's lower edge."""
    lines = [f"/{net}" for channel in CHANNELS for net in naming.channel_nets(channel)]
    bus = Bus(board, [TOUCH_3V3, "/CELLS_IRQ", *lines], -28.8, BUS_PITCH)
    for row in ROWS:
        frame = Frame((_ROW_CHIP_X, PITCH * (row + 0.5) + LANE_PITCH / 2))
        for column, lane in zip(COLUMNS, place_chip(board, row, frame, bus), strict=True):
            place_cell(board, row, column, cell_centre(row, column), lane)
    last_rows = {channel: row for row, (channel, _) in enumerate(pins.ROW_CHIPS)}
    for channel, row in last_rows.items():
        bus.pull_up(naming.channel_pull_ups(channel), Frame((_ROW_CHIP_X - 1, PITCH * row - 1)))
    bus.pull_up(["R8"], Frame((_ROW_CHIP_X - 1, PITCH)))
    return bus


def lay_out_buttons(board: Pcb) -> Bus:
    """A row turned round: the chip is on the right, and its tracks run above the buttons."""
    nearest = _BUTTON_CHIP.at(-4.7, 0)[0]
    bus = Bus(board, ["/PANEL_SDA", "/PANEL_SCL", TOUCH_3V3], nearest, BUS_PITCH)
    bus.pull_up(["R9", "R10"], _BUTTON_CHIP.inner(-1, -14))
    lanes = place_chip(board, BUTTON_ROW, _BUTTON_CHIP, bus)
    for n, (name, lane) in enumerate(zip(BUTTON_NAMES, lanes, strict=True)):
        place_button(board, n, BUTTONS[name], _detour(lane, name))
    return bus


def place_cell(board: Pcb, row: int, column: int, centre: Point, lane: Pen) -> Pin:
    """Places an electrode and its resistor. Returns the resistor's end that the lane reaches."""
    electrode = board.place(in_cell("E", row, column), Frame(centre), back=False)[1]
    series = board.place(in_cell("R", row, column), Frame(electrode.point).inner(2, 0, 180))
    lane.across(series[1])
    board.route(series[2]).across(electrode).via()
    return series[1]


def place_button(board: Pcb, number: int, centre: Point, lane: Pen) -> None:
    board.place(in_cell("E", BUTTON_ROW, number), Frame(centre), back=False)
    series = board.place(in_cell("R", BUTTON_ROW, number), Frame(centre, 270))
    board.route(series[2]).y(centre[1] + 5.4).via()
    lane.across(series[1])


def _detour(lane: Pen, name: str) -> Pen:
    """The arrows' tracks cannot cross, so they wind between the pads in the chip's order."""
    gap = ARROW_PITCH / 2
    if name not in ("DOWN", "LEFT", "RIGHT", "OK"):
        return lane
    inset = 0.6 * (BUTTON_NAMES.index(name) - 1)
    lane.x(ARROWS_X - gap - inset).y(PANEL_Y - gap - 0.9 + inset)
    if name in ("DOWN", "LEFT"):
        lane.x(ARROWS_X + 3 * gap + 1 - inset).y(PANEL_Y + gap + 0.3 - inset)
    if name == "LEFT":
        lane.x(ARROWS_X - gap).y(PANEL_Y - 2.5)
    return lane


def place_chip(board: Pcb, row: int, frame: Frame, bus: Bus) -> list[Pen]:
    """Places a chip with the bus on the frame's left. Returns its electrodes' tracks, in lanes."""
    chip = board.place(naming.touch_chip(row), frame)

    def leave(pin: int, *path: Point) -> Pen:
        return board.route(chip[pin], THIN).to(*(frame.at(*point) for point in path))

    for pin, path in {
        4: [(-2.2, -0.4), (-2.6, -0.8)],
        3: [],
        2: [(-2.2, 0.4), (-2.6, 0.8)],
        1: [(-2.0, 0.8), (-2.8, 1.6)],
    }.items():
        if bus.carries(chip[pin].net):
            bus.tap(leave(pin, *path))
        elif chip[pin].net == GROUND:
            leave(pin, *path, (-3.5, -0.8)).via()

    core = board.place(naming.core_capacitor(row), frame.inner(-2.3, -3.7, 90))
    leave(5, (-1.9, -0.8), (-2.3, -1.2)).along(core[1])
    ground(board, core[2], frame.at(-2.3, -5.6))
    leave(6, (-0.8, -2.1), (-1.2, -2.5)).via()
    resistor = board.place(naming.reference_resistor(row), frame.inner(-0.4, -5.2, 90))
    leave(7).along(resistor[1])
    ground(board, resistor[2], frame.at(0.8, -6.025))
    supply = board.place(naming.supply_capacitor(row), frame.inner(-0.8, 3.8, 270))
    leave(20).along(supply[1])
    bus.tap(board.route(supply[1], 0.4))
    ground(board, supply[2], frame.at(-2.0, 4.575))

    lanes = []
    for n in COLUMNS:
        lane_y = LANE_PITCH * (n - 5)
        if 3 <= n <= 7:  # these pins face the lanes
            start_y, path = 0.4 * (n - 5), []
        else:
            start_y = lane_y + (-0.7 if n < 3 else 0.7)
            path = [(0.4 * n if n < 3 else 0.4 * (10 - n), start_y)]
        bend = 2.7 - 0.3 * (n in (3, 7))
        lanes.append(leave(8 + n, *path, (bend, start_y), (bend + abs(lane_y - start_y), lane_y)))
    return lanes
