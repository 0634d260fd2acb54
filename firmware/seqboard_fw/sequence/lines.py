"""Line masks: the one place where the rules use bit tricks.

42 lines can hold five: 10 rows, 10 columns, and 11 diagonals each way. Each side keeps one
16-bit word a line. A cell's place in a line is its column in a row, and its row otherwise.

     15        10 9                 0
    +------------+-------------------+
    |   barred   |       chips       |     chips:  the side's chips and the corners, by place
    +------------+-------------------+     barred: places where a new five may not start,
                                                   because it would overlap a locked one

A cell lies on four lines, so a move touches four words. Diagonals too short for a five share
one spare word in which every start is barred.

A *five* is five cells in a line, named by one number: 4 * its upper (then left) end + direction.
"""

from array import array

import micropython
from micropython import const

from seqboard_fw.sequence.cards import CELL_COUNT, CORNERS

STEPS = (1, 10, 11, 9)  # to the next cell, by direction: across, down, down-right, down-left
WORDS_PER_SIDE = const(43)

_SPARE_LINE = const(42)
_CHIPS = const(0x3FF)
_STARTS = const(0x3F)


def place_in_line(cell: int, direction: int) -> int:
    return cell // 10 if direction else cell % 10


@micropython.viper
def _work_out(table: object) -> object:
    masks = ptr16(table)  # type: ignore[arg-type]
    for row in range(10):
        for column in range(10):
            at, across, down = 4 * (10 * row + column), 1 << column, 1 << row
            # Lines 20 to 30 and 31 to 41 are the diagonals, the longest in the middle.
            down_right, down_left = 25 + row - column, 27 + row + column
            if down_right < 20 or down_right > 30:
                down_right = _SPARE_LINE
            if down_left < 31 or down_left > 41:
                down_left = _SPARE_LINE
            masks[at] = (row << 10) | across
            masks[at + 1] = ((10 + column) << 10) | down
            masks[at + 2] = (down_right << 10) | down
            masks[at + 3] = (down_left << 10) | down
    return table


# CELL_MASKS[4 * cell + direction] is the line's number << 10 | the cell's bit in that line.
CELL_MASKS = array("H", bytes(8 * CELL_COUNT))
_work_out(CELL_MASKS)
del _work_out  # and its code with it


def five_from(first_cell: int, direction: int) -> int:
    return 4 * first_cell + direction


def five_cells(five: int) -> range:
    first, step = five >> 2, STEPS[five & 3]
    return range(first, first + 5 * step, step)


def fives_found(found: int, cell: int, direction: int) -> list[int]:
    """Unpacks one direction of what `LineWords.scan` returned for `cell`, uppermost first."""
    line_start = cell - place_in_line(cell, direction) * STEPS[direction]
    return [
        five_from(line_start + start * STEPS[direction], direction)
        for start in range(6)
        if (found >> (6 * direction + start)) & 1
    ]


class LineWords:
    def __init__(self, sides: int) -> None:
        self.words = array("H", bytes(2 * WORDS_PER_SIDE * sides))
        self._masks = CELL_MASKS  # a viper function that reads a global takes longer to call
        for side in range(sides):
            for corner in CORNERS:
                self.flip(side, corner)
            self.words[side * WORDS_PER_SIDE + _SPARE_LINE] = _STARTS << 10

    @micropython.viper
    def flip(self, side: int, cell: int) -> object:
        """Adds the side's chip, or takes it away if it is there."""
        words, masks = ptr16(self.words), ptr16(self._masks)
        index = cell << 2
        end = index + 4
        while index < end:
            mask = masks[index]
            word = side * WORDS_PER_SIDE + (mask >> 10)
            words[word] = words[word] ^ (mask & _CHIPS)
            index += 1
        return None  # viper cannot be told `-> None`

    @micropython.viper
    def scan(self, side: int, cell: int) -> int:
        """The new fives through `cell`, were the side's chip there: six start bits a direction."""
        words, masks = ptr16(self.words), ptr16(self._masks)
        # Viper keeps only the arguments in registers, so they go on as offsets into the two tables.
        side *= WORDS_PER_SIDE
        cell <<= 2
        found = 0
        while True:
            mask = masks[cell]
            starts = (words[side + (mask >> 10)] | mask) & _CHIPS  # of one in a row
            starts &= starts >> 1  # of two
            if starts & (starts >> 2):
                starts &= starts >> 2  # of four
                # The product smears the cell's bit over the five starts that would cover it.
                through_cell = ((mask & _CHIPS) * 0b11111) >> 4
                not_barred = (words[side + (mask >> 10)] >> 10) ^ _STARTS
                starts &= starts >> 1  # of five
                found |= (starts & through_cell & not_barred) << (6 * (cell & 3))
            cell += 1
            if not cell & 3:  # that was the last direction
                return found

    def is_barred(self, side: int, five: int) -> bool:
        mask = CELL_MASKS[five]
        return bool((self.words[side * WORDS_PER_SIDE + (mask >> 10)] >> 10) & mask)

    def lock(self, side: int, five: int) -> None:
        """Bars every start within three places: those fives would share two cells or more."""
        mask = CELL_MASKS[five]
        barred = (((mask & _CHIPS) * 0b1111111) >> 3) & _STARTS
        self.words[side * WORDS_PER_SIDE + (mask >> 10)] |= barred << 10

    def unlock_all(self, side: int) -> None:
        for word in range(side * WORDS_PER_SIDE, side * WORDS_PER_SIDE + _SPARE_LINE):
            self.words[word] &= _CHIPS
