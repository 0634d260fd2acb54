"""Stands between `import` and the flash, to make loading code quicker and to cut it into slices.

For each module, `import` asks littlefs for a folder, a `.py`, an `.mpy`, and then opens that. Each
question walks the whole path. Here a folder is listed once, and the open file answers the rest.
"""

import io
import os
import sys
from errno import ENOENT

import vfs
from micropython import const, stack_use

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_PACKAGE = "seqboard_fw"
_MOUNT_POINT = "/.fw"
_FILE = (0x8000, 0, 0, 0, 0, 0, 0, 0, 0, 0)
_FOLDER = (0x4000, 0, 0, 0, 0, 0, 0, 0, 0, 0)
_BUILT_IN = ("array", "binascii", "errno", "machine", "os", "select", "time")
_CLOSE = const(4)  # requests to a stream
_BUFFER_SIZE = const(11)
_EMPTY_BYTES = const(26)  # of such a file, besides the path in its name
_SLICE_BYTES = const(128)
# Of the Pico's 8 KB of stack, these leave enough to read the pads, and to answer one. MicroPython
# does not check its own C calls, which would run on into the heap.
_DEEPEST = const(4600)
_DEEPEST_TO_LIGHT = const(4100)


class _InSlices(io.IOBase):
    """`import` loads a module as it reads the file, so a pause in the reading is one in both."""

    def __init__(self, file: "Any", between_slices: "Callable[[bool], None]") -> None:
        self._file = file
        self.between_slices = between_slices

    def readinto(self, buffer: bytearray) -> int:
        if stack_use() < _DEEPEST:
            self.between_slices(stack_use() < _DEEPEST_TO_LIGHT)
        count: int = self._file.readinto(buffer)
        return count

    def ioctl(self, request: int, _: int) -> int:
        if request == _CLOSE:
            self._file.close()
        return _SLICE_BYTES if request == _BUFFER_SIZE else 0


class CodeFiles:
    """The package's folder, as a file system. Paths are bytes, which MicroPython makes quicker."""

    def __init__(self) -> None:
        self.between_slices: Callable[[bool], None] | None = None
        self._folder = b""
        self._listed: dict[bytes, bytes] = {}  # by folder
        self._file: Any = None  # the `.mpy` that `import` has just asked about

    def take_over(self) -> None:
        """From here on, the package's modules are found through this."""
        package: Any = sys.modules[_PACKAGE]
        self._folder = package.__path__.encode()
        vfs.mount(self, _MOUNT_POINT)
        package.__path__ = _MOUNT_POINT
        sys.modules[_PACKAGE + ".runtime"].__path__ = _MOUNT_POINT + "/runtime"  # type: ignore[assignment]
        # Or each import of one of these would first search the flash for a file of its name.
        wanted = [name for name in _BUILT_IN if name not in sys.modules]
        places, sys.path[:] = sys.path[:], []
        for name in wanted:
            sys.modules[name] = __import__(name)
        sys.path[:] = places

    def mount(self, read_only: bool, make: bool) -> None:
        pass

    def stat(self, path: str) -> tuple[int, ...]:
        folder, _, name = path.encode().rpartition(b"/")
        if folder not in self._listed:
            self._listed[folder] = self._list(folder)
        is_listed, is_compiled = b"/" + name + b"/" in self._listed[folder], name.endswith(b".mpy")
        if is_compiled and not is_listed:
            try:
                self._file = open(self._folder + path.encode(), "rb")  # noqa: SIM115
            except OSError:
                self._file = self._unpack(self._folder + path.encode())
            return _FILE
        if is_compiled or not is_listed:
            raise OSError(ENOENT)
        return _FILE if name.endswith(b".py") else _FOLDER

    def _unpack(self, path: bytes) -> "Any":
        """On a Pico W a folder's modules are in one file: see `seqboard/build/code_packs.py`."""
        folder, _, name = path.rpartition(b"/")
        file = open(folder + b"/_pack.mpy", "rb")  # noqa: SIM115
        index = file.read(int(file.read(4)))
        offset = index.partition(b" " + name + b"=")[2].partition(b" ")[0]
        if not offset:
            file.close()
            raise OSError(ENOENT)
        file.seek(int(offset), 1)  # `import` stops reading at the module's end
        return file

    def _list(self, folder: bytes) -> bytes:
        """Its folders, its `.py` files, and an `__init__.mpy` that has no code to load."""
        names, empty = b"/", (b"__init__.mpy", _EMPTY_BYTES + len(folder))
        entries: Any = os.ilistdir(self._folder + folder)
        for entry in entries:
            name = entry[0]
            if entry[1] == _FOLDER[0] or name.endswith(b".py") or (name, entry[-1]) == empty:
                names += name + b"/"
        return names

    def open(self, path: str, mode: str) -> object:
        file, self._file = self._file, None
        if not (file and path.endswith(".mpy")):
            return open(self._folder + path.encode(), mode)
        return _InSlices(file, self.between_slices) if self.between_slices else file

    def ilistdir(self, path: str) -> object:
        return os.ilistdir(self._folder.decode() + path)
