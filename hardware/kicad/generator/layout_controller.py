"""Lays out the strip below the grid: the Pico, the supplies, the multiplexer and the display."""

from generator import layout_leds, layout_supplies, naming
from generator.graphics import BACK_SILK, EDGE, SILK, RoundedBox, Text
from generator.layout_ground import is_kept_out
from generator.layout_pieces import decouple, ground, pull_down, test_point
from generator.layout_supplies import DATA_INSET, ENABLE_INSET, VBUS_INSET, VBUS_WIDTH
from generator.layout_touch import Bus
from generator.pcb import BACK, FRONT, SIGNAL, SUPPLY, Keepout, Pcb, Pin, Placed
from generator.pico_pins import PIN_NAMES, gpio_pin, pin_named
from generator.sheet import GROUND
from seqboard_base.artwork import floorplan as plan
from seqboard_base.artwork.floorplan import BOTTOM, CENTRE, GRID_END, PANEL_Y
from seqboard_base.artwork.geometry import Frame, bounds, rectangle
from seqboard_fw.hardware import pins

_PICO = Frame(plan.PICO, 270)
_SUPPLIES_X, _SUPPLIES_Y = 40.0, 261.5
_VBUS_Y = 298.6
_TOUCH_3V3_Y = 256.0
_FEED_Y, _SPINE_X, _SPINE_WIDTH = GRID_END + 5.5, GRID_END + 5, 3.0
_LED_DATA_X = -15.5
_BOTTOM_LANES = {"SDA": BOTTOM - 6, "SCL": BOTTOM - 5, "VCC": BOTTOM - 4, "TOUCH": BOTTOM - 3}
_DISPLAY_PINS_Y = PANEL_Y - 12
# Where a Pico or a Pico W has bare pads on its underside, in its own coordinates.
_PICO_BARE_PADS = {
    "The Pico's test pads": rectangle(-4.5, -25.4, 4.5, -3),
    "The Pico W's debug pads": rectangle(-0.7, 4.4, 7, 7),
}


def lay_out(board: Pcb, rows: Bus, buttons: Bus) -> None:
    pico = _pico(board)
    supplies = _supplies(board, pico)
    touch_3v3 = board.route(supplies.touch_3v3, SUPPLY).y(_TOUCH_3V3_Y)
    rows.tap(test_point(board, touch_3v3.x(19), (0, 2.2)))
    branch = board.route(supplies.touch_3v3, SUPPLY).x(_SUPPLIES_X + 5).via()
    buttons.tap(branch.y(_BOTTOM_LANES["TOUCH"]).via())
    _multiplexer(board, pico, rows)
    _panel(board, pico, buttons)
    _leds(board, supplies)


def _pico(board: Pcb) -> Placed:
    pico = board.place("A1", _PICO)
    for name, outline in _PICO_BARE_PADS.items():
        board.keepouts.append(Keepout(name, [pico.locate(point) for point in outline], (BACK,)))
    board.shapes.append(RoundedBox(EDGE, plan.ANTENNA_CUT_OUT, plan.ANTENNA_CUT_OUT_RADIUS, 0.05))
    for name, outline in (("Under", plan.ANTENNA_CUT_OUT), ("Beyond", plan.ANTENNA_CLEARING)):
        board.keepouts.append(Keepout(f"{name} a Pico W's antenna", outline, (FRONT, BACK)))
    for number in PIN_NAMES:
        pin = pico[number]
        if pin.net == GROUND:
            inward = 1 if pin.y < _PICO.origin[1] else -1
            way = -inward if is_kept_out(board, (pin.x, pin.y + 3.6 * inward)) else inward
            board.route(pin, 0.8).y(pin.y + 2.6 * way).via().y(pin.y + 3.6 * way).via()
    pull_down(board, "R11", board.route(_gpio(pico, pins.PCB_STRAP)).y(269.5), side=-1)
    test_point(board, board.route(Pin(12, 303, GROUND)), (0, 2.2))
    return pico


def _gpio(pico: Placed, number: int) -> Pin:
    return pico[gpio_pin(number)]


def _supplies(board: Pcb, pico: Placed) -> layout_supplies.Supplies:
    """Three tracks pass below the antenna's clearing, and come up on its far side."""
    _, _, right, below = bounds(plan.ANTENNA_CLEARING)
    pin = pico[pin_named("VBUS")]
    test_point(board, board.route(pin, 1.5).y(_VBUS_Y).x(pin.x + 5), (0, 2.2))
    vias = [Pin(pin.x + step, _VBUS_Y, pin.net) for step in (1.5, 2.5, 3.5)]
    board.vias += vias
    vbus = board.route(vias[0], VBUS_WIDTH, FRONT).x(-14).y(below + 3.5)
    vbus.x(_SUPPLIES_X - VBUS_INSET)
    enable = board.route(_gpio(pico, pins.LED_POWER)).y(_VBUS_Y).via().y(below + 1)
    enable.x(right + 1.2).y(_VBUS_Y).via().x(_SUPPLIES_X - ENABLE_INSET)
    data = board.route(_gpio(pico, pins.LED_DATA)).y(below + 0.6).x(_SUPPLIES_X - DATA_INSET)
    return layout_supplies.lay_out(board, (_SUPPLIES_X, _SUPPLIES_Y), vbus, enable, data)


def _leds(board: Pcb, supplies: layout_supplies.Supplies) -> None:
    trunk = board.route(supplies.led_5v, VBUS_WIDTH).y(_FEED_Y + 3)
    trunk.to((supplies.led_5v.x + 3, _FEED_Y))
    spine = board.route(trunk.here, _SPINE_WIDTH).x(_SPINE_X)
    data = supplies.led_data.y(_FEED_Y + 1.5).x(_LED_DATA_X)
    chain = [naming.chain_columns(row) for row in naming.ROWS]
    test_point(board, layout_leds.lay_out(board, chain, data, spine).x(-9), (-1, -2.2))


def _multiplexer(board: Pcb, pico: Placed, rows: Bus) -> None:
    chip = board.place("U4", Frame((0, 262.5)))
    for number in range(1, 25):
        pin = chip[number]
        if rows.carries(pin.net) and number != 24:
            rows.tap(board.route(pin))
        elif pin.net == GROUND:
            inward = 1 if pin.x < 0 else -1
            reach = 1.5 if number % 2 else 2.2  # staggered, to keep the holes apart
            ground(board, pin, (pin.x + reach * inward, pin.y))

    supply = board.route(chip[24], 0.4).y(267.2).here
    board.route(decouple(board, "C6", supply, 5.2, 1, 0.4), 0.4).x(12.5).y(_TOUCH_3V3_Y)
    for number, gpio, reference, x, y, label in (
        (22, pins.CELLS_SCL, "R6", 7.5, 262.5, (5.2, 0)),
        (23, pins.CELLS_SDA, "R5", 10, 261.3, (-0.2, -3.1)),
    ):
        resistor = board.place(reference, Frame((x, 258.5), 270))
        board.route(resistor[1], 0.3).y(_TOUCH_3V3_Y)
        board.route(chip[number]).across(resistor[2])
        end = _gpio(pico, gpio)
        hop = board.route(Pin(x, y, end.net)).via().x(end.x).y(269).via()
        test_point(board, hop.y(271), label).along(end)

    reset = _gpio(pico, pins.MUX_RESET)
    board.route(chip[3]).across(reset)
    pull_up = board.place("R7", Frame((-1, 269), 180))
    board.route(pull_up[2]).x(reset.x)
    board.route(pull_up[1], 0.3).across(supply)
    interrupt = board.route(_gpio(pico, pins.CELLS_IRQ)).y(266.2).x(-9.6)
    rows.tap(test_point(board, interrupt, (-0.8, -1.9)))


def _panel(board: Pcb, pico: Placed, buttons: Bus) -> None:
    header = board.place("J1", Frame((CENTRE, _DISPLAY_PINS_Y)), back=False)
    swapped = board.place("J2", Frame((CENTRE, _DISPLAY_PINS_Y + 2.54)), back=False)
    for placed, order, dy in ((header, "GND VCC SCL SDA", -3), (swapped, "VCC GND SCL SDA", 3)):
        for number, name in enumerate(order.split(), 1):
            label = placed[number].x, placed[number].y + dy
            board.shapes.append(Text(BACK_SILK, name, label, angle=90))
    board.shapes.append(
        Text(SILK, "Display: use the row\nthat matches its pins", (CENTRE, PANEL_Y))
    )

    for name, pin, number, test_y, label in (
        ("SDA", _gpio(pico, pins.PANEL_SDA), 4, 305.5, (5.4, 0)),
        ("SCL", _gpio(pico, pins.PANEL_SCL), 3, 305.5, (-5.4, 0)),
        ("VCC", pico[pin_named("3V3")], 1, 302, (3.4, 0)),
    ):
        width = SUPPLY if name == "VCC" else SIGNAL
        lane = board.route(pin, width).y(test_y)
        test_point(board, lane, label).y(_BOTTOM_LANES[name]).x(swapped[number].x)
        board.route(lane.here, width).via().along(swapped[number])
        link = board.route(swapped[number], width, FRONT)
        if name == "VCC":
            link.to(header[2].point)
        else:
            link.to(header[number].point)
            buttons.tap(lane)

    series = board.place("R4", Frame((4, 301.5)))
    board.route(_gpio(pico, pins.PIEZO)).along(series[1])
    piezo = board.place("BZ1", Frame(plan.PIEZO))
    board.route(series[2]).x(7).y(BOTTOM - 7.2).x(piezo[1].x - 2).along(piezo[1])
