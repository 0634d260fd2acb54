"""A seat's view, counted up the way that the computer needs it."""

from micropython import const

from seqboard_fw.sequence.cards import CARD_COUNT, FACE, ONE_EYED_JACKS, TWO_EYED_JACKS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from seqboard_fw.sequence.view import View

MOST_SIDES = const(3)

# How many bits each number below 32 has.
BITS_SET = (
    b"\x00\x01\x01\x02\x01\x02\x02\x03\x01\x02\x02\x03\x02\x03\x03\x04"
    b"\x01\x02\x02\x03\x02\x03\x03\x04\x02\x03\x03\x04\x03\x04\x04\x05"
)
# Three bytes for each of `lines`: its first cell, its step, and the cell one step past its end.
SPANS = (
    b"\x00\x01\x0a\x0a\x01\x14\x14\x01\x1e\x1e\x01\x28\x28\x01\x32"  # rows
    b"\x32\x01\x3c\x3c\x01\x46\x46\x01\x50\x50\x01\x5a\x5a\x01\x64"
    b"\x00\x0a\x64\x01\x0a\x65\x02\x0a\x66\x03\x0a\x67\x04\x0a\x68"  # columns
    b"\x05\x0a\x69\x06\x0a\x6a\x07\x0a\x6b\x08\x0a\x6c\x09\x0a\x6d"
    b"\x05\x0b\x3c\x04\x0b\x46\x03\x0b\x50\x02\x0b\x5a\x01\x0b\x64\x00\x0b\x6e"  # down-right
    b"\x0a\x0b\x6d\x14\x0b\x6c\x1e\x0b\x6b\x28\x0b\x6a\x32\x0b\x69"
    b"\x04\x09\x31\x05\x09\x3b\x06\x09\x45\x07\x09\x4f\x08\x09\x59\x09\x09\x63"  # down-left
    b"\x13\x09\x64\x1d\x09\x65\x27\x09\x66\x31\x09\x67\x3b\x09\x68"
)


def copies(counts: bytearray, jacks: tuple[int, int]) -> int:
    return counts[jacks[0]] + counts[jacks[1]]


class Outlook:
    def __init__(self) -> None:
        self.held = bytearray(CARD_COUNT)  # copies of each card in this seat's hand
        self.unseen = bytearray(CARD_COUNT)  # and those that another seat holds or may draw
        self.needs = bytearray(MOST_SIDES)  # sequences that each side lacks
        self.has_chips = bytearray(MOST_SIDES)
        # `read` is part of a slice, where a new attribute would allocate.
        self.sides = self.side = self.discard_count = self.two_eyed = self.one_eyed = 0
        self.has_partners = self.real_cards = self.knows_hand = False
        if not TYPE_CHECKING:
            self.rules = self.cells = self.lines = None

    def read(self, view: "View") -> None:
        """Takes the view of the seat to move."""
        options, board = view.options, view.board
        self.rules = view
        self.cells, self.lines = board.cells, board.lines
        self.sides = options.sides
        self.side = view.side_to_move()
        self.has_partners = options.players > options.sides
        self.real_cards = options.real_cards
        self.knows_hand = options.is_dealt(view.turn)
        for side in range(options.sides):
            self.needs[side] = max(0, options.goal - len(board.sequences[side]))
            self.has_chips[side] = board.chips_left[side] > 0

        # The discards of a computer's own deck say nothing about people's real cards.
        discards = b"" if options.real_cards else view.discards
        self.discard_count = len(discards)
        held, unseen = self.held, self.unseen
        for card in range(CARD_COUNT):
            held[card], unseen[card] = 0, 2
        for card in view.hand:
            held[card] += 1
            unseen[card] -= 1
        for card in discards:
            unseen[card] -= 1
        self.two_eyed, self.one_eyed = copies(held, TWO_EYED_JACKS), copies(held, ONE_EYED_JACKS)

    def may_be_filled(self, cell: int) -> bool:
        """Whether another seat could have a card for this cell."""
        return self.real_cards or self.unseen[FACE[cell]] + copies(self.unseen, TWO_EYED_JACKS) > 0
