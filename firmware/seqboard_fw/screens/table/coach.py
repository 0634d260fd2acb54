"""Help for a seat that asks for it. It goes by the board, and by a hand only if that is lit."""

from micropython import const

from seqboard_fw.screens.table.state import TableState
from seqboard_fw.sequence.board import OPEN, Board
from seqboard_fw.sequence.reach import PER_CHIP, reach_of

_WORTH_A_TIP = const(2)  # chips and corners that a five has already


def advise(state: TableState) -> None:
    view = state.view
    board, side = view.board, view.side_to_move()
    cells = state.aim.lit or [cell for cell in range(100) if board.holder(cell) == OPEN]
    state.tips = _best_of(cells, reach_of(board, side))
    for later in range(view.options.sides - 1, 0, -1):  # the side that moves next comes last
        other = (side + later) % view.options.sides
        if threats := _winning_cells(board, other, view.options.goal):
            state.threats, state.threatening_side = threats + state.threats, other


def _best_of(cells: list[int], reach: bytearray) -> list[int]:
    most = max([reach[cell] // PER_CHIP for cell in cells] + [_WORTH_A_TIP])
    return [cell for cell in cells if reach[cell] // PER_CHIP == most]


def _winning_cells(board: Board, side: int, goal: int) -> list[int]:
    needed = goal - len(board.sequences[side])
    return [
        cell
        for cell in range(100)
        if board.lines.scan(side, cell)
        and board.holder(cell) == OPEN
        and len(board.lock_choices(side, cell)[0]) >= needed
    ]
