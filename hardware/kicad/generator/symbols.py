"""The schematic symbols. Coordinates are steps of KiCad's 1.27 mm grid, with y pointing down."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.pico_pins import PIN_NAMES
from generator.sexpr import block, effects, node, points, quoted, stroke
from seqboard_base.artwork.geometry import Path, Point, centred, circle, moved

GRID = 1.27
FONT = 1.27
_PIN_LENGTH = 2
_PIN_ANGLES = {(-1, 0): 0, (1, 0): 180, (0, -1): 270, (0, 1): 90}
_KINDS = {
    "i": "input",
    "o": "output",
    "b": "bidirectional",
    "p": "passive",
    "c": "open_collector",
    "t": "tri_state",
    "I": "power_in",
    "O": "power_out",
}


@dataclass(frozen=True)
class Pin:
    number: str
    name: str
    kind: str
    end: Point
    outward: tuple[int, int]
    length: float = _PIN_LENGTH


@dataclass(frozen=True)
class Symbol:
    name: str
    prefix: str
    pins: Sequence[Pin]
    drawing: Sequence[Path]
    caption: Point  # where the reference goes; the value is on the line below
    boxed: bool = False

    def write(self, name: str) -> str:
        fill = node("fill", node("type", "background" if self.boxed else "none"))
        body = [
            node("polyline", points([_in_library(point) for point in path]), stroke(0.254), fill)
            for path in self.drawing
        ]
        body += [
            node(
                f"pin {pin.kind} line",
                node("at", _in_library(pin.end), _PIN_ANGLES[pin.outward]),
                node("length", pin.length * GRID),
                node("name", quoted(pin.name), effects(FONT)),
                node("number", quoted(pin.number), effects(FONT)),
            )
            for pin in self.pins
        ]
        x, y = self.caption
        captions = [
            node("property", quoted(key), quoted(text), node("at", place, 0), effects(FONT, "left"))
            for key, text, place in (
                ("Reference", self.prefix, _in_library((x, y))),
                ("Value", self.name, _in_library((x, y + 2))),
            )
        ]
        head = [
            quoted(name),
            "(power)" * self.prefix.startswith("#"),
            "" if self.boxed else "(pin_numbers (hide yes)) (pin_names (hide yes))",
            "(in_bom yes) (on_board yes)",
        ]
        unit = block("symbol", quoted(f"{self.name}_1_1"), body)
        return block("symbol", " ".join(filter(None, head)), [*captions, unit])


def _in_library(point: Point) -> Point:
    return point[0] * GRID, -point[1] * GRID


def _closed(outline: Path) -> Path:
    return [*outline, outline[0]]


def _box(
    name: str, prefix: str, width: int, left: str, right: str, top: str = "", bottom: str = ""
) -> Symbol:
    """Each side lists its pins as number:name:kind, with `-` for a gap. Kinds are in _KINDS."""
    rows = max(len(left.split()), len(right.split()))
    height = 2 * rows + 10
    pins = []
    for (dx, dy), listing in zip(_PIN_ANGLES, (left, right, top, bottom), strict=True):
        entries = listing.split()
        for place, entry in enumerate(entries):
            if entry != "-":
                number, pin_name, kind = entry.split(":")
                along = 2 * place + 1 - (rows if dx else len(entries))
                x = dx * (width / 2 + _PIN_LENGTH) if dx else along
                y = dy * (height / 2 + _PIN_LENGTH) if dy else along
                pins.append(Pin(number, pin_name, _KINDS[kind], (x, y), (dx, dy)))
    caption = (len(top.split()) + 2, -height / 2 - 3.5)
    return Symbol(name, prefix, pins, [_closed(centred(width, height))], caption, boxed=True)


def _pico() -> Symbol:
    def gpios(numbers: range) -> str:
        return " ".join(f"{n}:{PIN_NAMES[n]}:b" for n in numbers if PIN_NAMES[n].startswith("GP"))

    first_ground, *grounds = (n for n, name in PIN_NAMES.items() if name == "GND")
    return _box(
        "RaspberryPi_Pico",
        "A",
        28,
        gpios(range(1, 21)),
        gpios(range(21, 41)) + " - 30:RUN:p 35:ADC_VREF:p 37:3V3_EN:p 39:VSYS:p",
        "40:VBUS:O - - 36:3V3:O",
        f"{first_ground}:GND:O " + " ".join(f"{n}:GND:p" for n in grounds) + " 33:AGND:p",
    )


def _upright(name: str, prefix: str, drawing: Sequence[Path], lead: float) -> Symbol:
    pins = [
        Pin(number, "~", "passive", (0, 3 * dy), (0, dy), lead)
        for number, dy in (("1", -1), ("2", 1))
    ]
    return Symbol(name, prefix, pins, drawing, (2.5, -1))


def _terminal(name: str, prefix: str, mark: Path) -> Symbol:
    pin = Pin("1", "1", "passive", (0, 0), (-1, 0))
    return Symbol(name, prefix, [pin], [_closed(moved(mark, (2.7, 0)))], (4.5, -1))


def _power(name: str, drawing: Sequence[Path], dy: int) -> Symbol:
    pin = Pin("1", "~", "power_in", (0, 0), (0, -dy), 0)
    return Symbol(name, "#PWR", [pin], drawing, (0, 3 * dy - 2))


def _plates(gap: float) -> list[Path]:
    return [[(-1.5, y), (1.5, y)] for y in (-gap, gap)]


RESISTOR = _upright("R", "R", [_closed(centred(1.6, 4))], 1)
CAPACITOR = _upright("C", "C", _plates(0.6), 2.4)
PIEZO = _upright("Piezo", "BZ", [*_plates(1), _closed(centred(3, 1))], 2)
ELECTRODE = _terminal("Electrode", "E", centred(1.4, 2.4))
TEST_POINT = _terminal("TestPoint", "TP", circle(0.7))
MOUNTING_HOLE = _terminal("MountingHole", "H", circle(1))
SUPPLY = _power("Supply", [[(0, 0), (0, -2)], [(-0.6, -1), (0, -2), (0.6, -1)]], -1)
GROUND = _power("Ground", [[(0, 0), (0, 1), (1, 1), (0, 2), (-1, 1), (0, 1)]], 1)

PICO = _pico()
LED = _box("SK6812MINI-E", "D", 10, "2:DIN:i", "4:DOUT:o", "3:VDD:I", "1:GND:I")
TOUCH_CHIP = _box(
    "MPR121",
    "U",
    16,
    "3:SDA:b 2:SCL:i 1:~{IRQ}:c 4:ADDR:i - - - - 7:REXT:p - 5:VREG:p",
    " ".join(f"{8 + n}:ELE{n}:p" for n in range(12)),
    "20:VDD:I",
    "6:VSS:I",
)
MULTIPLEXER = _box(
    "TCA9548A",
    "U",
    16,
    "23:SDA:b 22:SCL:b - 3:~{RESET}:i" + " -" * 9 + " 1:A0:i 2:A1:i 21:A2:i",
    " ".join(
        f"{data}:SD{n}:b {data + 1}:SC{n}:b" for n, data in enumerate((4, 6, 8, 10, 13, 15, 17, 19))
    ),
    "24:VCC:I",
    "12:GND:I",
)
REGULATOR = _box("AP2112K-3.3", "U", 12, "1:VIN:I 3:EN:i", "5:VOUT:O 4:NC:p", "", "2:GND:I")
POWER_SWITCH = _box("TPS2051B", "U", 12, "5:IN:I 4:EN:i", "1:OUT:O 3:~{OC}:c", "", "2:GND:I")
BUFFER = _box("74AHCT1G125", "U", 12, "2:A:i 1:~{OE}:i", "4:Y:t", "5:VCC:I", "3:GND:I")
PICO_HEADER = _box(
    "To_Pico",
    "J",
    16,
    "1:VBUS:O - - 2:LED_POWER:p 3:LED_DATA:p - - 4:GND:O - - 5:PANEL_SDA:p 6:PANEL_SCL:p",
    "",
)
DISPLAY_GND_FIRST = _box("Display_GND_First", "J", 10, "1:GND:p - - 2:VCC:p 3:SCL:p 4:SDA:p", "")
DISPLAY_VCC_FIRST = _box("Display_VCC_First", "J", 10, "1:VCC:p - - 2:GND:p 3:SCL:p 4:SDA:p", "")
