"""The coupon's circuit: the pcb's supplies, nine of its cells and one of its buttons.

A Pico on a breadboard drives it, and sees the kit: its touch chip stands where the buttons' does.
"""

from dataclasses import replace

from generator import circuit, parts
from generator.naming import BUTTON_ROW, TEST_POINTS
from generator.sheet import GROUND, ROOT, Sheet, Terminal
from seqboard_base.artwork import front
from seqboard_base.artwork.coupon_plan import SIDE
from seqboard_fw.hardware.coupon import FAR_PAD, LED_OF_PAD

FAR_CAPACITOR = "C7"
# Each row's columns, in the order that the LED data passes through them.
CHAIN = [sorted(range(SIDE), key=LED_OF_PAD[SIDE * row :].__getitem__) for row in range(SIDE)]
_TEST_POINTS = ("+3V3_TOUCH", "+5V_LED", "CHAIN0")


def draw() -> list[Sheet]:
    """Every sheet, the root first."""
    root, power = Sheet(ROOT, "coupon", [], {}, "A3"), circuit.power()
    header = root.part(parts.PICO_HEADER, "J1", (44, 34))
    for pin in parts.PICO_HEADER.symbol.pins:
        root.join(header[int(pin.number)], pin.name, 16 if pin.kind == "power_out" else 2)
    for port, terminal in root.subsheet(power, power.names[0], (90, 20)).items():
        root.join(terminal, port)
    for place, net in enumerate(_TEST_POINTS):
        circuit.test_point(root, net, TEST_POINTS[net], (160 + 30 * place, 26))
    _leds(root)
    _touch(root)
    return [root, power]


def _leds(root: Sheet) -> None:
    cells = [[(row, column)] for row, columns in enumerate(CHAIN) for column in columns]
    first, _ = circuit.led_chain(root, cells, 74)
    root.join(first, "CHAIN0")


def _touch(root: Sheet) -> None:
    pads = [parts.cell_pad(cell.style.electrode, cell.style.name) for cell in front.coupon().cells]
    pads.append(replace(parts.BUTTON_PAD, value="Button"))
    chip = circuit.touch(root, [BUTTON_ROW], (64, 150), pads)
    circuit.join_panel_bus(root, chip, (130, 190))
    root.join(Terminal(chip[8 + FAR_PAD].out(2), (1, 0)), "FAR", 0)
    root.between(parts.C_18P, FAR_CAPACITOR, (170, 150), "FAR", GROUND)
    root.note((160, 134), "Stands in for the long track to column j.")
