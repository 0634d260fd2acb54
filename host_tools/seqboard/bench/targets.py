"""Where a measurement runs: a real board, or a fresh emulated one each time."""

import ast
import tempfile
from abc import ABC, abstractmethod
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from seqboard import bundle
from seqboard.build.linker import Linked
from seqboard.build.programs import linked_program
from seqboard.device.raw_repl import BoardError, connect
from seqboard.install import frozen_image
from seqboard.simulation import emulation
from seqboard_base import uf2
from seqboard_base.firmware_path import FIRMWARE

if TYPE_CHECKING:
    from seqboard_sim.emulator.board import EmulatedBoard

_SCRIPTS = Path(__file__).with_name("on_board")
_PATIENCE_MS = 60_000

# As `sys.implementation._machine` has them, by which the firmware knows of a radio.
_PICO, _PICO_W = b"Raspberry Pi Pico with RP2040", b"Raspberry Pi Pico W,  RP2040."
# The firmware's code counts from here.
_BARE = "import gc\ngc.collect()\nBARE = gc.mem_alloc()\n"


class Target(ABC):
    def __init__(self, folder: Path = FIRMWARE) -> None:
        self._folder = folder

    @property
    @abstractmethod
    def is_frozen(self) -> bool:
        """Whether the firmware runs from a frozen image, which has budgets of its own."""

    @cached_property
    def firmware(self) -> Linked:
        link = bundle.linked_for_image if self.is_frozen else bundle.linked
        return link(bundle.sources(self._folder))

    @abstractmethod
    def measure(self, script: str, *arguments: object) -> Any:
        """Runs a file from on_board/ in a fresh MicroPython, linked to the firmware."""

    def _program(self, script: str, arguments: tuple[object, ...]) -> str:
        return f"{_BARE}{self._linked(script)}print(repr(measure(*{arguments!a})))\n"

    def _linked(self, script: str) -> str:
        return linked_program(self.firmware, (_SCRIPTS / f"{script}.py").read_bytes())


class RealBoard(Target):
    def __init__(self, port: str) -> None:
        super().__init__()
        self._port = port

    @cached_property
    def is_frozen(self) -> bool:
        with connect(self._port) as connection:
            image = frozen_image.on_board(connection)
        return image is not None and not image.has_files

    def measure(self, script: str, *arguments: object) -> Any:
        program = self._program(script, arguments)
        with connect(self._port) as connection:
            return connection.evaluate(program)


class Emulator(Target):
    def __init__(self, image: Path, firmware: Path | None) -> None:
        """Without `firmware`, it runs what is frozen into the image."""
        super().__init__(firmware or FIRMWARE)
        self._image = image
        self._is_frozen = firmware is None

    @property
    def is_frozen(self) -> bool:
        return self._is_frozen

    @cached_property
    def _files(self) -> dict[str, bytes]:
        return {} if self.is_frozen else bundle.compiled_from(self.firmware)

    def board(self, data: dict[str, bytes]) -> "EmulatedBoard":
        """Flashed, with these saved files, and just powered on."""
        return emulation.new_board(self._image, self._files | data)

    def idle_board(
        self, build: str = "pcb", data: dict[str, bytes] | None = None
    ) -> "EmulatedBoard":
        """With an empty main.py, so that it waits at the REPL."""
        files = self._files | {bundle.MAIN: b""}
        return emulation.new_board(self._image, files | (data or {}), build)

    def pico_w(self, data: dict[str, bytes], script: str, heap: int) -> "EmulatedBoard":
        """With stand-ins for the radio. It runs the script, which finds that much heap free."""
        main = f"held_back = leave_free({heap})\n" + self._linked(script)
        own = {"boot.py": (_SCRIPTS / "radio.py").read_bytes()}
        own[bundle.MAIN] = b"" if self.is_frozen else main.encode()
        with tempfile.TemporaryDirectory() as scratch:
            image = Path(scratch, self._image.name)
            image.write_bytes(uf2.replaced(self._image.read_bytes(), {_PICO: _PICO_W}))
            board = emulation.new_board(image, self._files | data | own)
        if self.is_frozen:  # whose own main.py has less on the stack than one that it runs
            from seqboard_sim.emulator.repl import Repl

            Repl(board.pico).start(main)
        return board

    def measure(self, script: str, *arguments: object) -> Any:
        return self.measure_on(self.idle_board(), script, *arguments)

    def measure_on(self, board: "EmulatedBoard", script: str, *arguments: object) -> Any:
        from seqboard_sim.emulator.repl import DeviceError, Repl

        try:
            printed = Repl(board.pico).exec(self._program(script, arguments), _PATIENCE_MS)
        except DeviceError as error:
            raise BoardError(str(error)) from None
        return ast.literal_eval(printed)
