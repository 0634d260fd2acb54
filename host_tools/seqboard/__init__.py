"""Sequence as a library: the board's own rules, its simulator, and a client for a real one.

>>> game = Game(first=1, hand1="2H")
>>> game.play("2H@e6")
Move('2H@e6')
"""

from importlib import import_module
from typing import TYPE_CHECKING

from seqboard_base.errors import Failure  # first, since it makes the firmware importable

# isort: split
from seqboard.library.game import Game, View
from seqboard.library.move import Move
from seqboard.library.position import Position
from seqboard_fw.common.errors import Illegal, Malformed, Refusal

# These bring in a serial library and the whole simulator, so they wait until they are asked for.
_BOARDS = {"SimulatedBoard": "seqboard_sim.board", "UsbBoard": "seqboard.library.usb_board"}

if TYPE_CHECKING:
    from seqboard.library.usb_board import UsbBoard
    from seqboard_sim.board import SimulatedBoard
else:

    def __getattr__(name: str) -> type:
        if name not in _BOARDS:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_BOARDS[name]), name)


__all__ = [
    "Failure",
    "Game",
    "Illegal",
    "Malformed",
    "Move",
    "Position",
    "Refusal",
    "SimulatedBoard",
    "UsbBoard",
    "View",
]
