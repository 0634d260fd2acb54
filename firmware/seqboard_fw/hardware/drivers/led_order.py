"""Where each cell of the grid sits in the LED chain."""


def chain_positions(
    serpentine: bool = True,
    rotation: int = 0,
    mirror: bool = False,
    side: int = 10,
    margins: tuple[int, int] = (0, 0),
) -> bytes:
    """For each cell in reading order, its LED's place in the chain.

    The defaults are the pcb's: the chain starts at a1, runs right, and turns back on each row.
    `rotation` turns the picture clockwise, in degrees; `mirror` swaps left and right first.
    In a panel with a longer `side`, `margins` columns and lines lie between its first LED and
    the grid.
    """
    positions = bytearray(100)
    for cell in range(100):
        row, column = cell // 10, cell % 10
        if mirror:
            column = 9 - column
        for _ in range(rotation // 90):
            row, column = column, 9 - row
        row, column = row + margins[1], column + margins[0]
        if serpentine and row % 2:
            column = side - 1 - column
        positions[cell] = side * row + column
    return bytes(positions)


def layout(settings: dict[str, str]) -> tuple[bytes, int]:
    """Those places, and the length of the chain, for a description with its LED wiring."""
    side, margins = 10, (0, 0)
    if settings["led_panel"] == "16x16":
        columns, lines = settings["led_window"].split(",")
        side, margins = 16, (int(columns), int(lines))
    serpentine, mirror = settings["led_order"] == "serpentine", settings["mirror"] == "on"
    return chain_positions(serpentine, int(settings["rotation"]), mirror, side, margins), side**2
