"""The heap that the rules' tables and one game take, without the code."""

import gc
from array import array

from seqboard_fw.sequence import cards, lines
from seqboard_fw.sequence.game import Game
from seqboard_fw.sequence.options import Options

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def live() -> int:
    gc.collect()
    return gc.mem_alloc()


def table_bytes(table: "str | bytes | bytearray | array[int] | tuple[object, ...]") -> int:
    """The heap hands out blocks of 16 bytes. All but a tuple have a header apart."""
    if isinstance(table, tuple):
        return (8 + 4 * len(table) + 15) // 16 * 16
    data = table.encode() if isinstance(table, str) else bytes(table)
    return 16 + (len(data) + 16) // 16 * 16


def measure() -> tuple[int, int]:
    tables: Any = (cards.FACE, cards.CELLS_OF, cards.CORNERS, lines.STEPS, lines.CELL_MASKS)
    before = live()
    games = [Game(Options("players=12 sides=3", seed)) for seed in range(4)]
    return sum([table_bytes(table) for table in tables]), (live() - before) // len(games)
