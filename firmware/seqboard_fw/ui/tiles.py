"""The display as eight square tiles of large type, turned to face any edge of the board.

A tile is a list of columns, each a number with the top pixel in bit 0.
"""

import micropython
from micropython import const

from seqboard_fw.ui.font import FIRST_CODE, GLYPH_WIDTH, GLYPHS, glyph_codes

TILE_COUNT = const(8)
TILE_SIZE = const(32)
FULL_COLUMN = const(0x3FFFFFFC)  # as tall as a small integer allows


def enlarged(code: int, wide: int, tall: int, top: int) -> list[int]:
    """The columns of one glyph, with each pixel `wide` by `tall`."""
    start, columns = (code - FIRST_CODE) * GLYPH_WIDTH, []
    for column in GLYPHS[start : start + GLYPH_WIDTH]:
        columns += [_stretched(column, tall) << top] * wide
    return columns


@micropython.viper
def _stretched(column: int, tall: int) -> int:
    stretched, pixel = 0, (1 << tall) - 1
    for row in range(8):
        if (column >> row) & 1:
            stretched |= pixel << (row * tall)
    return stretched


def word_tile(word: str) -> list[int]:
    """Three letters at most."""
    columns: list[int] = []
    for code in glyph_codes(word):
        columns += enlarged(code, 2, 2, 8) + [0]
    return columns[:TILE_SIZE]


def corner_of(tile: int, edge: int) -> tuple[int, int]:
    """How far across and down a tile starts, as its reader sees the display."""
    in_a_row = 2 if edge & 1 else 4
    return TILE_SIZE * (tile % in_a_row), TILE_SIZE * (tile // in_a_row)


class Tiles:
    def __init__(self, edge: int) -> None:
        """Edges count clockwise from 0, where the display is."""
        self.pixels = bytearray(1024)  # as `Text.picture`
        self._edge = edge

    def put(self, tile: int, columns: list[int]) -> None:
        across, down = corner_of(tile, self._edge)
        for column in columns:
            self._put_column(column, across, down)
            across += 1

    @micropython.viper
    def _put_column(self, column: int, across: int, down: int) -> object:
        pixels, edge = ptr8(self.pixels), int(self._edge)
        while column:
            if column & 1:
                if edge == 0:
                    x, y = across, down
                elif edge == 1:
                    x, y = 127 - down, across
                elif edge == 2:
                    x, y = 127 - across, 63 - down
                else:
                    x, y = down, 63 - across
                pixels[128 * (y >> 3) + x] |= 1 << (y & 7)
            column >>= 1
            down += 1
        return None
