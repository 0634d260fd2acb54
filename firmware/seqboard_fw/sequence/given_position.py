"""A position given in a `new` line. One that play could not reach is refused."""

from seqboard_fw.common.errors import Illegal
from seqboard_fw.common.long_work import between_slices
from seqboard_fw.common.words import parts
from seqboard_fw.sequence.board import CORNER, OPEN, SIDE_LETTERS, SUPPLY, Board
from seqboard_fw.sequence.cards import card_name, cell_name
from seqboard_fw.sequence.lines import five_cells
from seqboard_fw.sequence.options import HAND_KEYS, HAND_SIZES, Options
from seqboard_fw.sequence.piles import Piles
from seqboard_fw.sequence.read_notation import read_cards, read_cell, read_five
from seqboard_fw.sequence.write_notation import five_name


def lay_chips(options: Options, board: Board) -> None:
    placed = []
    for side, letter in enumerate(SIDE_LETTERS):
        for name in parts(options.position.get(letter, "")):
            placed.append(read_cell(name))
            _lay_chip(board, side, placed[-1])
    for name in parts(options.position.get("locked", "")):
        _lock(board, read_five(name))
    for cell in placed:
        between_slices()
        if fives := board.lock_choices(board.holder(cell), cell)[0]:
            raise Illegal("unlocked_five", five=five_name(fives[0]))
    if sum([len(fives) >= options.goal for fives in board.sequences]) > 1:
        raise Illegal("two_winners")


def _lay_chip(board: Board, side: int, cell: int) -> None:
    if side >= len(board.chips_left):
        raise Illegal("no_red_side")
    if board.holder(cell) == CORNER:
        raise Illegal("chip_on_corner", cell=cell_name(cell))
    if board.holder(cell) != OPEN:
        raise Illegal("given_twice", name=cell_name(cell))
    if not board.chips_left[side]:
        raise Illegal("too_many_chips", side=SIDE_LETTERS[side], supply=SUPPLY[side])
    board.place(side, cell)


def _lock(board: Board, five: int) -> None:
    holders = {board.holder(cell) for cell in five_cells(five)} - {CORNER}
    side = holders.pop()
    if holders or side == OPEN:
        raise Illegal("five_not_filled", five=five_name(five))
    if board.lines.is_barred(side, five):
        raise Illegal("five_overlaps", five=five_name(five))
    board.lock(side, five)


def lay_cards(options: Options, piles: Piles, pack: list[int]) -> tuple[list[int], list[int]]:
    """Takes the named cards out of `pack`. Returns the seats yet to be dealt and the top cards."""
    position, hands = options.position, _given_hands(options)
    waiting = [s for s in range(options.players) if options.is_dealt(s) and s not in hands]
    if not hands and not waiting and (position.get("deck") or position.get("discards")):
        raise Illegal("no_deck")
    discards = (
        [] if position.get("discards") == "rest" else read_cards(position.get("discards", ""))
    )
    top = read_cards(position.get("deck", ""))
    for card in top + discards + [card for hand in hands.values() for card in hand]:
        if card not in pack:
            raise Illegal("third_copy", card=card_name(card))
        pack.remove(card)
    if len(waiting) * HAND_SIZES[options.players] > len(pack):
        raise Illegal("too_few_cards")
    for seat, hand in hands.items():
        for card in hand:
            piles.give(seat, card)
    for card in discards:
        piles.add_discard(card)
    return waiting, top


def _given_hands(options: Options) -> dict[int, list[int]]:
    hands, size = {}, HAND_SIZES[options.players]
    for seat, key in enumerate(HAND_KEYS):
        if key not in options.position:
            continue
        if seat >= options.players:
            raise Illegal("hand_without_seat", key=key, players=options.players)
        if not options.is_dealt(seat):
            raise Illegal("hand_is_real", key=key)
        hands[seat] = read_cards(options.position[key])
        if len(hands[seat]) > size:
            raise Illegal("hand_too_large", key=key, size=size)
    return hands
