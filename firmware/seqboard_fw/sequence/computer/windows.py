"""Judgements by the fives that a side could still make, which need no search."""

from seqboard_fw.sequence.board import OPEN
from seqboard_fw.sequence.cards import CELLS_OF, is_jack
from seqboard_fw.sequence.game import Game
from seqboard_fw.sequence.lines import (
    CELL_MASKS,
    STEPS,
    WORDS_PER_SIDE,
    LineWords,
    five_from,
    place_in_line,
)


def card_to_give_up(game: Game, seat: int) -> int:
    """A dead card if there is one, else the one that does least for its side; a jack last."""
    view = game.view(seat)
    board, sides, side = view.board, view.options.sides, view.options.side_of(seat)

    def worth(card: int) -> int:
        if is_jack(card):
            return 5
        cells = [cell for cell in CELLS_OF[2 * card : 2 * card + 2] if board.holder(cell) == OPEN]
        return max([fullest_window(board.lines, sides, side, cell) for cell in cells] + [-2])

    return min(view.hand, key=worth)


def fullest_window(lines: LineWords, sides: int, side: int, cell: int) -> int:
    """The most that the side has of a five through `cell` that it could still make, else -1."""
    most = -1
    for direction, step in enumerate(STEPS):
        line, place = CELL_MASKS[4 * cell + direction] >> 10, place_in_line(cell, direction)
        own, taken = lines.words[side * WORDS_PER_SIDE + line], 0
        for other in range(sides):
            taken |= lines.words[other * WORDS_PER_SIDE + line] & ~own
        for start in range(max(0, place - 4), min(place, 5) + 1):
            count = bin((own >> start) & 31).count("1")
            if count <= most or (taken >> start) & 31:
                continue
            five = five_from(cell + (start - place) * step, direction)
            # A short diagonal's window may run off the board.
            far_end = five_from(cell + (start + 4 - place) * step, direction)
            if five < 0 or far_end >= len(CELL_MASKS):
                continue
            ends = CELL_MASKS[five] >> 10, CELL_MASKS[far_end] >> 10
            if ends == (line, line) and not lines.is_barred(side, five):
                most = count
    return most
