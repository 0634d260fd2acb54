"""Where each seat is: a place on the rim of the grid, clockwise from the bottom right corner."""

from micropython import const

EDGE_LENGTH = const(9)  # places, from one corner to just before the next

_RIM = const(36)
_FIRST_SEAT = const(4)  # in front of the display


def place_of(seat: int, players: int) -> int:
    """A seat has this place and the next."""
    return (_FIRST_SEAT + seat * _RIM // players) % _RIM


def edge_of(place: int) -> int:
    """0 is row 10, 1 column a, 2 row 1 and 3 column j."""
    return place % _RIM // EDGE_LENGTH


def rim_cell(place: int) -> int:
    edge, along = edge_of(place), place % EDGE_LENGTH
    if edge & 1:
        return 90 - 10 * along if edge == 1 else 9 + 10 * along
    return along if edge else 99 - along
