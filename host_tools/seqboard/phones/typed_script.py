"""A script that comes on standard input while phones play, and so is run a line at a time."""

import queue
import sys
import threading
from collections.abc import Callable
from pathlib import Path

from seqboard_base.text_files import text_of
from seqboard_fw.common.errors import Refusal
from seqboard_fw.common.words import LINE_LIMIT
from seqboard_sim.board import SimulatedBoard
from seqboard_sim.script import Script, Step


class _Line(Script):
    def run(self) -> None:
        """A film goes on past the end of this line."""
        for step in self._steps:
            step()


class TypedScript:
    def __init__(
        self, board: SimulatedBoard, meanwhile: Step, protect: Callable[[Path], None]
    ) -> None:
        """`protect` raises if a command must not write that file."""
        self._board = board
        self._meanwhile = meanwhile
        self._protect = protect
        self._lines: queue.Queue[bytes] = queue.Queue(maxsize=1)
        threading.Thread(target=self._read, daemon=True).start()

    def _read(self) -> None:
        # Unbuffered: Python cannot exit while a thread holds the lock of sys.stdin's buffer.
        with open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as typed:
            while line := typed.readline(2 * LINE_LIMIT):
                self._lines.put(line)

    def step(self) -> None:
        """A mistake is told, and ends nobody's game."""
        if self._lines.empty():
            return
        try:
            text = text_of(self._lines.get())
            line = _Line(self._board, text.splitlines(), self._meanwhile)
            for output in line.outputs:
                self._protect(output)
            line.run()
        except Refusal as refusal:
            print(f"seqboard: {str(refusal).removeprefix('line 1: ')}", file=sys.stderr)
