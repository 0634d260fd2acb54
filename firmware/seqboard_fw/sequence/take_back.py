"""Plays a move backwards, so that an undo takes the same time however long the game is.

Most of what a move did can be read from the move. The game's trail has the rest, as it was before:

     10      7     6          5        4      3 2       0
    +---------+---------+-----------+---------+---------+
    | passes  | swapped | may draw  | holder  |  place  |     holder: of the move's cell
    +---------+---------+-----------+---------+---------+     place: of its card, in the hand

For a penalty it has a digit for each seat of the side: 0 if its hand was empty, else 1 + the place.
"""

from seqboard_fw.sequence import moves
from seqboard_fw.sequence.board import LOCKED, Board
from seqboard_fw.sequence.cards import NO_CARD
from seqboard_fw.sequence.lines import five_cells

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from seqboard_fw.sequence.options import Options
    from seqboard_fw.sequence.piles import Piles

    class Position(Protocol):
        """What a move changes in a `Game`."""

        options: Options
        board: Board
        piles: Piles
        turn: int
        may_draw: int | None
        has_swapped: bool
        passes: int
        result: int | None


def take_back(game: "Position", move: int, before: int) -> None:
    kind, players = moves.kind_of(move), game.options.players
    if kind == moves.PENALTY:
        _give_back_cards(game, move, before)
        return
    if kind not in (moves.SWAP, moves.DRAW):
        game.turn = (game.turn - 1) % players
    seat, earlier_seat = game.turn, (game.turn - 1) % players
    if kind == moves.DRAW:
        game.piles.undo_draw(earlier_seat)
    elif kind != moves.PASS and moves.card_of(move) != NO_CARD:
        if game.may_draw is None:
            game.piles.undo_draw(seat)
        game.piles.undo_discard(seat, before & 7)
    if kind == moves.PLACE:
        _take_up(game.board, moves.cell_of(move))
    elif kind == moves.LIFT:
        game.board.place((before >> 3) & 3, moves.cell_of(move))
    game.may_draw = earlier_seat if (before >> 5) & 1 else None
    game.has_swapped = bool((before >> 6) & 1)
    game.passes, game.result = before >> 7, None


def _take_up(board: Board, cell: int) -> None:
    """The chip is the newest, so each sequence that it is in goes with it."""
    side = board.holder(cell)
    if board.is_locked(cell):
        fives, board.sequences[side] = board.sequences[side], []
        board.lines.unlock_all(side)
        for five in fives:
            for member in five_cells(five):
                board.cells[member] &= ~LOCKED
        for five in fives:
            if cell not in list(five_cells(five)):
                board.lock(side, five)
    board.lift(cell)


def _give_back_cards(game: "Position", penalty: int, places: int) -> None:
    for seat in list(game.options.seats_of(moves.penalised_side(penalty)))[::-1]:
        places, digit = divmod(places, game.piles.hand_size + 1)
        if digit:
            game.piles.undo_discard(seat, digit - 1)
