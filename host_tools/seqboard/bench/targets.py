"""Where a measurement runs: a real board, or a fresh emulated one each time."""

import ast
from abc import ABC, abstractmethod
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from seqboard import bundle
from seqboard.device.raw_repl import BoardError, connect
from seqboard.install import frozen_image
from seqboard.simulation import emulation

if TYPE_CHECKING:
    from seqboard_sim.emulator.board import EmulatedBoard

_SCRIPTS = Path(__file__).with_name("on_board")
_PATIENCE_MS = 60_000


# How the scripts' imports read for release 1.0, so that it can be measured too.
_AS_RELEASED = {
    "seqboard_fw.hardware.devices import Devices": "system.board import Board as Devices",
    "seqboard_fw.runtime": "system",
    "seqboard_fw.": "",
}
_LIST_ROOT = "import os; print(os.listdir())"


def _program(script: str, arguments: tuple[object, ...], root_listing: str) -> str:
    source = (_SCRIPTS / f"{script}.py").read_text(encoding="utf-8")
    if "'system'" in root_listing and "'seqboard_fw'" not in root_listing:
        for present, released in _AS_RELEASED.items():
            source = source.replace(present, released)
    return f"{source}\nprint(repr(measure(*{arguments!a})))"


class Target(ABC):
    @property
    def is_frozen(self) -> bool:
        """Whether the firmware runs from a frozen image, which has budgets of its own."""
        return False

    @abstractmethod
    def measure(self, script: str, *arguments: object) -> Any:
        """Runs a file from on_board/ in a fresh MicroPython that can import the firmware."""


class RealBoard(Target):
    def __init__(self, port: str) -> None:
        self._port = port

    @cached_property
    def is_frozen(self) -> bool:
        with connect(self._port) as connection:
            image = frozen_image.on_board(connection)
        return image is not None and not image.has_files

    def measure(self, script: str, *arguments: object) -> Any:
        with connect(self._port) as connection:
            program = _program(script, arguments, connection.run(_LIST_ROOT))
            return connection.evaluate(program)


class Emulator(Target):
    def __init__(self, image: Path, firmware: Path | None) -> None:
        """Without `firmware`, it runs what is frozen into the image."""
        self._image = image
        self._files = {} if firmware is None else bundle.compiled(bundle.sources(firmware))

    @property
    def is_frozen(self) -> bool:
        return not self._files

    def board(self, data: dict[str, bytes]) -> "EmulatedBoard":
        """Flashed, with these saved files, and just powered on."""
        return emulation.new_board(self._image, self._files | data)

    def idle_board(
        self, build: str = "pcb", data: dict[str, bytes] | None = None
    ) -> "EmulatedBoard":
        """With an empty main.py, so that it waits at the REPL."""
        files = self._files | {bundle.MAIN: b""}
        return emulation.new_board(self._image, files | (data or {}), build)

    def measure(self, script: str, *arguments: object) -> Any:
        return self.measure_on(self.idle_board(), script, *arguments)

    def measure_on(self, board: "EmulatedBoard", script: str, *arguments: object) -> Any:
        from seqboard_sim.emulator.repl import DeviceError, Repl

        try:
            repl = Repl(board.pico)
            printed = repl.exec(_program(script, arguments, repl.exec(_LIST_ROOT)), _PATIENCE_MS)
        except DeviceError as error:
            raise BoardError(str(error)) from None
        return ast.literal_eval(printed)
