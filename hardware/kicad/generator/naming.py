"""Names that the schematic and the layout share.

A row's parts are numbered 100 * row + column, both from 1: D305 lights e3, E305 senses it and
U300 is that row's chip. The buttons count as row 11.
"""

from seqboard_fw.hardware import pins
from seqboard_fw.hardware.drivers.led_order import chain_positions

ROWS = range(10)
COLUMNS = range(10)
BUTTON_ROW = 10
CHANNELS = sorted({channel for channel, _ in pins.ROW_CHIPS})

TEST_POINTS = {
    name: f"TP{number}"
    for number, name in enumerate(
        (
            "GND",
            "VBUS",
            "+3V3",
            "+3V3_TOUCH",
            "+5V_LED",
            "CHAIN0",
            "CHAIN10",
            "CELLS_SDA",
            "CELLS_SCL",
            "CELLS_IRQ",
            "PANEL_SDA",
            "PANEL_SCL",
        ),
        1,
    )
}


def in_cell(prefix: str, row: int, column: int) -> str:
    return f"{prefix}{100 * (row + 1) + column + 1}"


def touch_chip(row: int) -> str:
    return in_cell("U", row, -1)


def supply_capacitor(row: int) -> str:
    return in_cell("C", row, 10)


def core_capacitor(row: int) -> str:
    return in_cell("C", row, 11)


def reference_resistor(row: int) -> str:
    return in_cell("R", row, 10)


def channel_nets(channel: int) -> tuple[str, str]:
    return f"SDA{channel}", f"SCL{channel}"


def channel_pull_ups(channel: int) -> tuple[str, str]:
    return f"R{20 + 2 * channel}", f"R{21 + 2 * channel}"


def chain_columns(row: int) -> list[int]:
    """The row's columns, in the order that the LED data passes through them."""
    positions = chain_positions()
    return sorted(COLUMNS, key=lambda column: positions[10 * row + column])
