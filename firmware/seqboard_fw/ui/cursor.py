"""Where the arrows take the cursor."""

from micropython import const

from seqboard_fw.ui import keys

MIDDLE = const(44)

_FARTHEST = const(200)
_QUARTERS = (22, 27, 77, 72)  # their middles, clockwise


def step(cell: int, arrow: int) -> int:
    """One cell along, coming round at the edges."""
    row, column = cell // 10, cell % 10
    row += (arrow == keys.DOWN) - (arrow == keys.UP)
    column += (arrow == keys.RIGHT) - (arrow == keys.LEFT)
    return 10 * (row % 10) + column % 10


def jump(cell: int | None) -> int:
    """To the middle of the next quarter of the grid."""
    return _QUARTERS[(_QUARTERS.index(cell) + 1) % 4 if cell in _QUARTERS else 0]


def hop(cell: int, arrow: int, stops: list[int]) -> int:
    """To the nearest stop that way, coming round at the edge.

    LEFT and RIGHT visit every column that has a stop, and UP and DOWN keep to a column while it
    has more, so no stop can be out of reach.
    """
    is_sideways = arrow == keys.LEFT or arrow == keys.RIGHT
    direction = 1 if arrow == keys.DOWN or arrow == keys.RIGHT else -1

    row, column, nearest, least = cell // 10, cell % 10, cell, _FARTHEST
    for stop in stops:
        down, right = stop // 10 - row, stop % 10 - column
        along, across = direction * (right if is_sideways else down), down if is_sideways else right
        lines_passed = (along - 1) % 10  # its own line is the farthest: all the way round
        is_straight_on = not is_sideways and along > 0 and not across
        remoteness = (0 if is_straight_on else 100) + 10 * lines_passed + abs(across)
        if remoteness < least and stop != cell:
            nearest, least = stop, remoteness
    return nearest
