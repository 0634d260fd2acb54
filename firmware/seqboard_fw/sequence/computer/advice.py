"""Why a move is made, in terms simple enough to put in words."""

from seqboard_fw.sequence import moves
from seqboard_fw.sequence.board import OPEN
from seqboard_fw.sequence.computer.tactics import wins_on
from seqboard_fw.sequence.computer.windows import fullest_window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from seqboard_fw.sequence.computer.thinker import Thinker

_WITHOUT_A_CELL = ("hint.swaps_dead", "hint.no_play", "hint.draws_card")


def reason_for(thinker: "Thinker") -> tuple[str, int, int]:
    """A sentence's key, and the side and the count that it may name."""
    move, view = thinker.move, thinker.view
    if not moves.has_cell(move):
        return _WITHOUT_A_CELL[moves.kind_of(move) - moves.SWAP], 0, 0
    cell, me = moves.cell_of(move), view.side
    holder = view.cells[cell]
    if holder != OPEN:
        return "hint.frees_cell" if holder == me else "hint.breaks_line", holder, 0
    if view.lines.scan(me, cell):
        return "hint.wins_game" if wins_on(view, me, cell) else "hint.sequence", me, 0
    own = most = fullest_window(view.lines, view.sides, me, cell)
    key, rival = "hint.adds_chip" if own > 0 else "hint.starts_line", me
    if own < 0:
        key = "hint.saves_cards"
    for later in range(1, view.sides):
        side = (me + later) % view.sides
        if wins_on(view, side, cell):
            return "hint.stops_win", side, 0
        theirs = fullest_window(view.lines, view.sides, side, cell)
        if theirs > max(most, 1):
            most, key, rival = theirs, "hint.blocks", side
    return key, rival, own + 1
