"""Cards, cells, and which card each cell shows.

A card is a number, 13 * suit + rank. A cell is a number, 10 * row + column, from the top left.
"""

from micropython import const

RANKS = "23456789TJQKA"
SUITS = "SHDC"
COLUMNS = "abcdefghij"
# MicroPython looks each new str up among all its names, even one letter: 0.2 ms. Bytes are spared.
RANK_CODES, SUIT_CODES, COLUMN_CODES = RANKS.encode(), SUITS.encode(), COLUMNS.encode()

CELL_COUNT = const(100)
CARD_COUNT = const(52)
NO_CARD = const(63)  # what a corner shows, and what a move with real cards spends
CORNERS = (0, 9, 90, 99)

_JACK = const(9)
ONE_EYED_JACKS = (_JACK, 13 + _JACK)
TWO_EYED_JACKS = (26 + _JACK, 39 + _JACK)


def card_named(name: str) -> int:
    """The card with this exact name, such as `TH`."""
    codes = name.encode()
    return 13 * SUIT_CODES.index(codes[1:]) + RANK_CODES.index(codes[:1])


def card_name(card: int) -> str:
    return card_codes(card).decode()


def card_codes(card: int) -> bytes:
    return bytes((RANK_CODES[card % 13], SUIT_CODES[card // 13]))


def cell_name(cell: int) -> str:
    return cell_codes(cell).decode()


def cell_codes(cell: int) -> bytes:
    return b"%c%d" % (COLUMN_CODES[cell % 10], cell // 10 + 1)


def is_jack(card: int) -> bool:
    return card % 13 == _JACK


def is_one_eyed(card: int) -> bool:
    """The jacks of spades and hearts lift a chip."""
    return card in ONE_EYED_JACKS


def is_two_eyed(card: int) -> bool:
    """The jacks of diamonds and clubs go on any open cell."""
    return card in TWO_EYED_JACKS


# FACE[cell] is the card printed there.
FACE = (
    b"\x3f\x00\x01\x02\x03\x04\x05\x06\x07\x3f"  # ** 2S 3S 4S 5S 6S 7S 8S 9S **
    b"\x2b\x2a\x29\x28\x27\x19\x18\x17\x15\x08"  # 6C 5C 4C 3C 2C AH KH QH TH TS
    b"\x2c\x0c\x1a\x1b\x1c\x1d\x1e\x1f\x14\x0a"  # 7C AS 2D 3D 4D 5D 6D 7D 9H QS
    b"\x2d\x0b\x2b\x2a\x29\x28\x27\x20\x13\x0b"  # 8C KS 6C 5C 4C 3C 2C 8D 8H KS
    b"\x2e\x0a\x2c\x11\x10\x0f\x19\x21\x12\x0c"  # 9C QS 7C 6H 5H 4H AH 9D 7H AS
    b"\x2f\x08\x2d\x12\x0d\x0e\x18\x22\x11\x1a"  # TC TS 8C 7H 2H 3H KH TD 6H 2D
    b"\x31\x07\x2e\x13\x14\x15\x17\x24\x10\x1b"  # QC 9S 9C 8H 9H TH QH QD 5H 3D
    b"\x32\x06\x2f\x31\x32\x33\x26\x25\x0f\x1c"  # KC 8S TC QC KC AC AD KD 4H 4D
    b"\x33\x05\x04\x03\x02\x01\x00\x0d\x0e\x1d"  # AC 7S 6S 5S 4S 3S 2S 2H 3H 5D
    b"\x3f\x26\x25\x24\x22\x21\x20\x1f\x1e\x3f"  # ** AD KD QD TD 9D 8D 7D 6D **
)
# A card's cells are at 2 * card and 2 * card + 1. Jacks have none.
CELLS_OF = (
    b"\x01\x56\x02\x55\x03\x54\x04\x53\x05\x52\x06\x51\x07\x47\x08\x3d\x13\x33"  # spades, 2 to 10
    b"\x00\x00\x1d\x29\x1f\x27\x15\x31"  # jack to ace
    b"\x36\x57\x37\x58\x2d\x4e\x2c\x44\x2b\x3a\x30\x35\x26\x3f\x1c\x40\x12\x41"  # hearts, 2 to 10
    b"\x00\x00\x11\x42\x10\x38\x0f\x2e"  # jack to ace
    b"\x16\x3b\x17\x45\x18\x4f\x19\x59\x1a\x62\x1b\x61\x25\x60\x2f\x5f\x39\x5e"  # diamonds, 2 to 10
    b"\x00\x00\x43\x5d\x4d\x5c\x4c\x5b"  # jack to ace
    b"\x0e\x24\x0d\x23\x0c\x22\x0b\x21\x0a\x20\x14\x2a\x1e\x34\x28\x3e\x32\x48"  # clubs, 2 to 10
    b"\x00\x00\x3c\x49\x46\x4a\x4b\x50"  # jack to ace
)
