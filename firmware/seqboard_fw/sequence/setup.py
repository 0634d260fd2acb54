"""The board and the cards as a game begins."""

from seqboard_fw.common.long_work import between_slices
from seqboard_fw.common.rng import Rng
from seqboard_fw.sequence import given_position
from seqboard_fw.sequence.board import Board
from seqboard_fw.sequence.options import HAND_SIZES, Options
from seqboard_fw.sequence.piles import PACK_SIZE, Piles


def set_up(options: Options, rng: Rng) -> tuple[Board, Piles]:
    """Saved games depend on the order in which this uses the generator."""
    size = HAND_SIZES[options.players]
    board, piles = Board(options.sides), Piles(options.players, size, rng)
    waiting = [seat for seat in range(options.players) if options.is_dealt(seat)]
    pack = [index // 2 for index in range(PACK_SIZE)] if waiting else []
    top: list[int] = []
    if options.position:
        given_position.lay_chips(options, board)
        waiting, top = given_position.lay_cards(options, piles, pack)

    rest, dealt = bytearray(pack), size * len(waiting)
    between_slices()
    rng.shuffle(rest, len(rest))
    for index in range(dealt):
        piles.give(waiting[index % len(waiting)], rest[index])
    for card in rest[dealt:]:
        if options.position.get("discards") == "rest":
            piles.add_discard(card)
        else:
            top.append(card)
    piles.stack(bytes(top))
    return board, piles
