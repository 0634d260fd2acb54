"""Takes a picture of a board ten times a second, for an animated GIF."""

from contextlib import closing
from pathlib import Path

from seqboard_sim.whole_board import WholeBoard
from seqboard_sim.window import pictures
from seqboard_sim.window.scene import Scene
from seqboard_sim.window.views import view_named

_FRAME_MS = 100


class Film:
    def __init__(self, board: WholeBoard, path: Path) -> None:
        self._board = board
        self._path = path
        self._reel = pictures.Reel()
        self._next_frame_ms = board.now_ms
        self.follow()

    def follow(self) -> None:
        if self._board.now_ms >= self._next_frame_ms:
            self._next_frame_ms += _FRAME_MS
            scene = Scene.of(self._board.circuit).with_hand(self._board.public_hand())
            self._reel.add(scene, _FRAME_MS)

    def save(self) -> None:
        view = view_named(self._board.view, self._board.circuit.build)
        with closing(self._reel):
            self._reel.save_gif(self._path, view)
