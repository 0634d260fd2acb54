"""Lays out the coupon: three rows of three cells, with everything else in a strip to their left."""

from generator import artwork, layout_ground, layout_leds, layout_supplies, layout_touch
from generator.coupon_circuit import CHAIN, FAR_CAPACITOR
from generator.graphics import BACK_SILK, Text
from generator.layout_pieces import fiducials, test_point
from generator.layout_supplies import DATA_INSET, VBUS_WIDTH
from generator.layout_touch import BUS_PITCH, LANE_PITCH, Bus
from generator.naming import BUTTON_ROW
from generator.pcb import FRONT, SUPPLY, Pcb
from generator.sheet import GROUND, TOUCH_3V3
from seqboard_base.artwork import coupon_plan as plan
from seqboard_base.artwork import front
from seqboard_base.artwork.faces import PITCH
from seqboard_base.artwork.floorplan import REVISION, cell_centre
from seqboard_base.artwork.geometry import Frame, Point
from seqboard_fw.hardware import pins
from seqboard_fw.hardware.coupon import FAR_PAD

_SUPPLIES = (plan.HEADER[0] + layout_supplies.VBUS_INSET, -22.0)
_CHIP = Frame((-22.3, 1.5 * PITCH + LANE_PITCH / 2))
_BUS_X = plan.LEFT + 0.8
_FIRST_RISER_X = -17.9
_FEED_Y, _SPINE_X = -15.5, plan.RIGHT - 1.9
# What each of the header's pins is wired to on the Pico.
_PICO_PINS = (
    "VBUS",
    f"GP{pins.LED_POWER}",
    f"GP{pins.LED_DATA}",
    GROUND,
    f"GP{pins.PANEL_SDA}",
    f"GP{pins.PANEL_SCL}",
)


def lay_out(board: Pcb) -> None:
    bus = Bus(board, [TOUCH_3V3, "/PANEL_SDA", "/PANEL_SCL"], _BUS_X, BUS_PITCH)
    _header_and_leds(board, bus)
    _pads(board, bus)
    bus.draw()
    corners = (plan.LEFT + 5, plan.BOTTOM - 5), (plan.RIGHT - 5, plan.TOP + 5), (-5, plan.TOP + 5)
    fiducials(board, list(corners))
    sites: list[Point] = [(x, y) for x in (-24.5, -20, -12.3, 64.3) for y in range(-28, 68, 5)]
    sites += [
        (x, y) for x in range(-5, 65, 10) for y in (plan.TOP + 3, -18, -13.5, plan.BOTTOM - 2)
    ]
    layout_ground.pour(board, plan.OUTLINE, plan.SIDE, sites)
    artwork.draw(board, front.coupon())
    board.shapes.append(Text(BACK_SILK, f"seqboard coupon rev {REVISION}", (PITCH, -22), 2))


def _header_and_leds(board: Pcb, bus: Bus) -> None:
    header = board.place("J1", Frame(plan.HEADER, 270))
    for number, name in enumerate(_PICO_PINS, 1):
        board.shapes.append(Text(BACK_SILK, name, (header[number].x + 4, header[number].y)))
    vbus = board.route(header[1], VBUS_WIDTH, FRONT)
    enable = board.route(header[2]).x(_BUS_X).y(7).x(_SUPPLIES[0] - layout_supplies.ENABLE_INSET)
    data = board.route(header[3]).x(_SUPPLIES[0] - DATA_INSET)
    bus.tap(board.route(header[5]).x(header[5].x + 1.8).y(header[6].y + 3))
    bus.tap(board.route(header[6]).y(header[6].y + 2))
    supplies = layout_supplies.lay_out(board, _SUPPLIES, vbus, enable, data)
    touch_3v3 = board.route(supplies.touch_3v3, SUPPLY).y(_SUPPLIES[1] - 4)
    bus.tap(test_point(board, touch_3v3, (6.4, 0)))
    spine = board.route(supplies.led_5v, layout_leds.RAIL_WIDTH).y(_FEED_Y).x(_SPINE_X)
    layout_leds.lay_out(board, CHAIN, supplies.led_data.x(-13), spine)


def _pads(board: Pcb, bus: Bus) -> None:
    bus.pull_up(["R9", "R10"], _CHIP.inner(-1, -10.3))
    *lanes, to_button = layout_touch.place_chip(board, BUTTON_ROW, _CHIP, bus)
    for pad, lane in enumerate(lanes):
        row, column = divmod(pad, plan.SIDE)
        # The first and last rows' tracks climb to their lanes side by side, the outermost first.
        if row == 0:
            lane.x(_FIRST_RISER_X + LANE_PITCH * column).y(PITCH / 2 + LANE_PITCH * column)
        elif row == 2:
            riser_x = _FIRST_RISER_X + LANE_PITCH * (plan.SIDE - column)
            lane.x(riser_x).y(2.5 * PITCH + LANE_PITCH * (column - 3))
        series = layout_touch.place_cell(board, BUTTON_ROW, pad, cell_centre(row, column), lane)
        if pad == FAR_PAD:
            # Its other end lies in the pour: a via would come up through the electrode.
            capacitor = board.place(FAR_CAPACITOR, Frame((series.x + 2.8, series.y)))
            board.route(series).across(capacitor[1])
    to_button.x(_FIRST_RISER_X).y(plan.BUTTON[1] - 8)
    layout_touch.place_button(board, len(lanes), plan.BUTTON, to_button)
