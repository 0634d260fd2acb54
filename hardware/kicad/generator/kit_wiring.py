"""Draws the kit's wiring as SVG, from the firmware's pin map."""

from html import escape

from generator.pico_pins import PIN_NAMES, gpio_pin, pin_named
from seqboard_fw.hardware import pins

_WIDTH, _HEIGHT = 1080, 750
_PICO_LEFT, _PICO_RIGHT, _PICO_TOP, _PIN_PITCH = 40, 240, 110, 28
_MODULE_LEFT, _MODULE_WIDTH, _ROW = 560, 230, 24
_GRID_LEFT = 920
_INK = "#222"

# Each wire's pin on the Pico, and its colour.
WIRES = {
    "5V": (pin_named("VBUS"), "#d62728"),
    "GND": (38, _INK),
    "3V3": (pin_named("3V3"), "#e67e00"),
    "SCL": (gpio_pin(pins.PANEL_SCL), "#a08800"),
    "SDA": (gpio_pin(pins.PANEL_SDA), "#1f66c4"),
    "sound": (gpio_pin(pins.PIEZO), "#8e44ad"),
    "data": (gpio_pin(pins.LED_DATA), "#1e8c3a"),
}
_I2C = {"VCC": "3V3", "GND": "GND", "SCL": "SCL", "SDA": "SDA"}
_MODULES = (
    ("SSD1306 display", f"address 0x{pins.DISPLAY_ADDRESS:02X}", _I2C),
    ("MPR121 breakout", f"address 0x{pins.BUTTONS_ADDRESS:02X}", _I2C),
    ("Piezo", "passive", {"+": "sound", "-": "GND"}),
    (
        "74AHCT125",
        "level shifter",
        {"2 1A": "data", "1 1OE": "GND", "7 GND": "GND", "14 VCC": "5V"},
    ),
)


def draw() -> str:
    taps: dict[str, list[tuple[float, float]]] = {wire: [] for wire in WIRES}  # (x, y)
    boxes, top = [], 20
    tops = []
    for title, note, terminals in _MODULES:
        tops.append(top)
        height = _ROW * (len(terminals) + 1)
        boxes += _module(_MODULE_LEFT, top, _MODULE_WIDTH, height, title, note)
        for row, (terminal, wire) in enumerate(terminals.items(), 1):
            boxes.append(_text(_MODULE_LEFT + 8, top + _ROW * row, terminal))
            taps[wire].append((_MODULE_LEFT, top + _ROW * row))
        top += height + 36
    _, touch_top, piezo_top, shifter_top = tops
    right = _MODULE_LEFT + _MODULE_WIDTH

    data_y = shifter_top + _ROW
    boxes += _module(_GRID_LEFT, shifter_top, 140, top - shifter_top + 60, "LED grid", "10 x 10")
    boxes += [_text(right - 8, data_y, "1Y 3", "end"), _text(_GRID_LEFT + 8, data_y, "DIN")]
    for row, wire in enumerate(("GND", "5V")):
        boxes.append(_text(_GRID_LEFT + 8, top + _ROW * row, wire))
        taps[wire].append((_GRID_LEFT, top + _ROW * row))

    wires = [
        _line(WIRES["data"][1], (right, data_y), (_GRID_LEFT, data_y)),
        _line(_INK, (right, touch_top + 60), (right + 40, touch_top + 60)),
        _text(right + 48, touch_top + 60, "electrodes 0 to 9: the ten pads"),
    ]
    for column, (wire, ends) in enumerate(taps.items()):
        wires += _wire(wire, 300 + 26 * column, ends)
    parts = [*_resistor(515, piezo_top + _ROW, "1 kΩ"), *_resistor(right + 70, data_y, "330 Ω")]
    head = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {_HEIGHT}"'
        ' font-family="sans-serif" font-size="14">'
    )
    legend = _text(_PICO_LEFT, _HEIGHT - 24, "Wires join only at dots.")
    page = _box(0, 0, _WIDTH, _HEIGHT, "white")
    return "\n".join([head, page, *wires, *_pico(), *boxes, *parts, legend, "</svg>\n"])


def _pin_place(number: int) -> tuple[float, float]:
    if number <= 20:
        return _PICO_LEFT, _PICO_TOP + _PIN_PITCH * number
    return _PICO_RIGHT, _PICO_TOP + _PIN_PITCH * (41 - number)


def _pico() -> list[str]:
    middle = (_PICO_LEFT + _PICO_RIGHT) / 2
    items = [
        _box(_PICO_LEFT, _PICO_TOP, _PICO_RIGHT - _PICO_LEFT, 21 * _PIN_PITCH, "#e2f1e4"),
        _box(middle - 30, _PICO_TOP - 22, 60, 38, "#ddd"),
        _text(middle, _PICO_TOP - 3, "USB", "middle"),
        _text(middle, _PICO_TOP - 44, "Pico, chips facing you", "middle", 'font-weight="bold"'),
    ]
    used = dict(WIRES.values())
    for number, name in PIN_NAMES.items():
        x, y = _pin_place(number)
        style = f'fill="{used[number]}" font-weight="bold"' if number in used else 'fill="#999"'
        items.append(_dot(x, y, used.get(number, "#bbb")))
        if number <= 20:
            items.append(_text(x + 10, y, f"{number} {name}", "start", style))
        else:
            items.append(_text(x - 10, y, f"{name} {number}", "end", style))
    return items


def _wire(wire: str, trunk_x: float, ends: list[tuple[float, float]]) -> list[str]:
    pin, colour = WIRES[wire]
    first, *middle, last = branches = sorted([_pin_place(pin), *ends], key=lambda end: end[1])
    return [
        _line(colour, (trunk_x, first[1]), (trunk_x, last[1])),
        *(_line(colour, (trunk_x, y), (x, y)) for x, y in branches),
        *(_dot(trunk_x, y, colour) for _, y in middle),
    ]


def _module(x: float, y: float, width: float, height: float, title: str, note: str) -> list[str]:
    middle = y + height / 2
    return [
        _box(x, y, width, height, "#e8eef8"),
        _text(x + width - 12, middle - 6, title, "end", 'font-weight="bold"'),
        _text(x + width - 12, middle + 14, note, "end"),
    ]


def _resistor(x: float, y: float, value: str) -> list[str]:
    return [_box(x - 20, y - 7, 40, 14, "#f3e3c0"), _text(x, y - 19, value, "middle")]


def _box(x: float, y: float, width: float, height: float, fill: str) -> str:
    size = f'x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}"'
    return f'<rect {size} rx="5" fill="{fill}" stroke="#888"/>'


def _line(colour: str, start: tuple[float, float], end: tuple[float, float]) -> str:
    path = "M{:g} {:g}L{:g} {:g}".format(*start, *end)
    return f'<path d="{path}" stroke="{colour}" stroke-width="3" stroke-linecap="round"/>'


def _dot(x: float, y: float, colour: str) -> str:
    return f'<circle cx="{x:g}" cy="{y:g}" r="5" fill="{colour}"/>'


def _text(x: float, y: float, text: str, anchor: str = "start", style: str = "") -> str:
    return f'<text x="{x:g}" y="{y + 5:g}" text-anchor="{anchor}" {style}>{escape(text)}</text>'
