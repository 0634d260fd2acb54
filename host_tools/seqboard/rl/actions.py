"""A fixed number for each move, the same at every table."""

from seqboard.library.arguments import wrong_type
from seqboard.library.game import View
from seqboard.library.move import Move, pack
from seqboard.library.sampled import board_in
from seqboard_fw.sequence import moves
from seqboard_fw.sequence.cards import CARD_COUNT, CELL_COUNT, is_two_eyed

# Where each block of actions starts. The first three are by cell, and the swaps by card.
_PLACE = 0
_PLACE_WITH_JACK = _PLACE + CELL_COUNT
_LIFT = _PLACE_WITH_JACK + CELL_COUNT
_SWAP = _LIFT + CELL_COUNT
_PASS = _SWAP + CARD_COUNT
# Both blocks of placings again, for each choice of fives after the usual one.
_OTHER_FIVES = _PASS + 1
_PLACINGS = 2 * CELL_COUNT
_OTHER_CHOICES = 3  # eight in a row has four fives

ACTION_COUNT = _OTHER_FIVES + _OTHER_CHOICES * _PLACINGS


def legal_actions(view: View) -> dict[int, Move]:
    """The move that each legal action makes. Two jacks of one kind share their actions."""
    if not isinstance(view, View):
        raise wrong_type("the view", "a View, such as game.view(1)", view)
    actions: dict[int, Move] = {}
    if not view.legal_moves:
        return actions
    board, side = board_in(view), (view.seat - 1) % view.sides
    for move in view.legal_moves:
        if move.kind == "draw" or (action := _action_for(pack(move))) in actions:
            continue
        actions[action] = move
        if move.kind == "place" and len(board.lock_choices(side, action % CELL_COUNT)) > 1:
            for index, choice in enumerate(view.choices(move)[1 : 1 + _OTHER_CHOICES]):
                actions[_OTHER_FIVES + index * _PLACINGS + action] = choice
    return actions


def _action_for(move: int) -> int:
    kind, card = moves.kind_of(move), moves.card_of(move)
    if kind == moves.PLACE:
        return (_PLACE_WITH_JACK if is_two_eyed(card) else _PLACE) + moves.cell_of(move)
    if kind == moves.LIFT:
        return _LIFT + moves.cell_of(move)
    return _SWAP + card if kind == moves.SWAP else _PASS
