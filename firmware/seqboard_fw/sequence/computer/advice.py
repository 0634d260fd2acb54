"""Judgements simple enough to put in words: why a move is made, and which card matters least."""

from seqboard_fw.common.language import say
from seqboard_fw.sequence import moves
from seqboard_fw.sequence.board import OPEN
from seqboard_fw.sequence.cards import CELLS_OF, is_jack
from seqboard_fw.sequence.computer.outlook import BITS_SET
from seqboard_fw.sequence.computer.tactics import wins_on
from seqboard_fw.sequence.lines import (
    CELL_MASKS,
    STEPS,
    WORDS_PER_SIDE,
    LineWords,
    five_from,
    place_in_line,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from seqboard_fw.sequence.computer.thinker import Thinker
    from seqboard_fw.sequence.game import Game

_WITHOUT_A_CELL = ("hint.swaps_dead", "hint.no_play", "hint.draws_card")


def describe_reason(thinker: "Thinker", side_names: tuple[str, ...]) -> str:
    """At most 21 characters, with names of up to seven."""
    key, side, count = reason_for(thinker)
    return say(key, side=side_names[side], count=count)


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
    own = most = _fullest_window(view.lines, view.sides, me, cell)
    key, rival = "hint.adds_chip" if own > 0 else "hint.starts_line", me
    if own < 0:
        key = "hint.saves_cards"
    for later in range(1, view.sides):
        side = (me + later) % view.sides
        if wins_on(view, side, cell):
            return "hint.stops_win", side, 0
        theirs = _fullest_window(view.lines, view.sides, side, cell)
        if theirs > max(most, 1):
            most, key, rival = theirs, "hint.blocks", side
    return key, rival, own + 1


def card_to_give_up(game: "Game", seat: int) -> int:
    """A dead card if there is one, else the one that does least for its side; a jack last."""
    view = game.view(seat)
    board, sides, side = view.board, view.options.sides, view.options.side_of(seat)

    def worth(card: int) -> int:
        if is_jack(card):
            return 5
        cells = [cell for cell in CELLS_OF[2 * card : 2 * card + 2] if board.holder(cell) == OPEN]
        return max([_fullest_window(board.lines, sides, side, cell) for cell in cells] + [-2])

    return min(view.hand, key=worth)


def _fullest_window(lines: LineWords, sides: int, side: int, cell: int) -> int:
    """The most that the side has of a five through `cell` that it could still make, else -1."""
    most = -1
    for direction, step in enumerate(STEPS):
        line, place = CELL_MASKS[4 * cell + direction] >> 10, place_in_line(cell, direction)
        own, taken = lines.words[side * WORDS_PER_SIDE + line], 0
        for other in range(sides):
            taken |= lines.words[other * WORDS_PER_SIDE + line] & ~own
        for start in range(max(0, place - 4), min(place, 5) + 1):
            count = BITS_SET[(own >> start) & 31]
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
