"""A bot that plays as a child might: it only ever extends its own longest row.

It never blocks, spends a two-eyed jack whenever that makes a longer row, and lifts a chip only if
it can do nothing else. Level 1 is set to be about even with it.
"""

import random

from seqboard import Move, View

_DIRECTIONS = ((0, 1), (1, 0), (1, 1), (1, -1))


def _place_of(cell: str) -> tuple[int, int]:
    return int(cell[1:]) - 1, ord(cell[0]) - ord("a")


def _cells_in_sequences(view: View) -> set[tuple[int, int]]:
    cells = set()
    for five in view.sequences[view.side]:
        (row, column), (last_row, last_column) = map(_place_of, five.split("-"))
        down, across = (last_row - row) // 4, (last_column - column) // 4
        cells |= {(row + down * index, column + across * index) for index in range(5)}
    return cells


def _row_made(view: View, cell: str, used: set[tuple[int, int]]) -> int:
    """The longest unbroken row through the cell, of those with room to become a new five."""
    (row, column), longest = _place_of(cell), 0
    for down, across in _DIRECTIONS:
        length = room = 1
        for way in (1, -1):
            is_unbroken = True
            for distance in range(1, 5):
                y, x = row + way * distance * down, column + way * distance * across
                if not (0 <= y < 10 and 0 <= x < 10) or view.board[y][x] not in ".*" + view.side:
                    break
                is_unbroken &= view.board[y][x] != "."
                length, room = length + is_unbroken, room + 1
                if (y, x) in used:  # a new sequence may share just one chip with an old one
                    break
        if room >= 5:
            longest = max(longest, length)
    return longest


def choose(view: View) -> Move:
    used = _cells_in_sequences(view)

    def appeal(move: Move) -> tuple[int, bool, float]:
        if move.kind == "place" and move.cell:
            length = _row_made(view, move.cell, used)
        elif move.kind == "lift" and move.cell:
            length = -2 if view.chip_on(move.cell) == view.side else -1
        else:
            length = -3 if move.kind == "pass" else 10  # a swap or a draw costs no turn
        return length, not str(move).startswith("J"), random.random()

    return max(view.legal_moves, key=appeal)
