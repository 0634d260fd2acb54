"""Takes the place of seqboard_fw/common/assets.py in the image, which has no files.

The assets are constants in flash, in the form that frozen/packing.py describes.
"""

from errno import ENOENT

import micropython
from micropython import const

_CODES_A_MARK = const(256)

# layout.py fills these in. Unlike a dict, a tuple of constants stays in flash.
ENDINGS: tuple[str, ...] = ()
_FILES: tuple[tuple[str, int, bytes, bytes, bytes], ...] = ()


class Asset:
    """As much of a file as the firmware may use."""

    def __init__(self, packed: tuple[str, int, bytes, bytes, bytes]) -> None:
        self._packed = packed
        self._position = 0

    def __enter__(self) -> "Asset":
        return self

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        pass

    def close(self) -> None:
        pass

    def seek(self, position: int) -> int:
        self._position = max(0, position)
        return self._position

    def read(self, count: int = -1) -> bytes:
        left = self._left()
        buffer = bytearray(left if count < 0 else min(count, left))
        self.readinto(buffer)
        return bytes(buffer)

    def readinto(self, buffer: bytearray) -> int:
        count = min(len(buffer), self._left())
        if count:
            self._position += self._unpack(buffer, self._position, count)
        return count

    def _left(self) -> int:
        return max(0, self._packed[1] - self._position)

    @micropython.viper
    def _unpack(self, buffer: object, position: int, count: int) -> int:
        """All of those bytes must be within the file. Constants are not aligned, hence `ptr8`."""
        _, _, all_codes, phrases, all_marks = self._packed
        codes = ptr8(all_codes)
        table = ptr8(phrases)
        marks = ptr8(all_marks)
        target = ptr8(buffer)  # type: ignore[arg-type]
        index = reached = 0
        mark = 3
        while True:
            offset = (marks[mark] << 16) | (marks[mark + 1] << 8) | marks[mark + 2]
            if offset > position:
                break
            index += _CODES_A_MARK
            reached = offset
            mark += 3
        at = reached - position  # in the buffer, and below 0 until the position is reached
        while at < count:
            entry = 2 * codes[index]
            index += 1
            start = (table[entry] << 8) | table[entry + 1]
            end = (table[entry + 2] << 8) | table[entry + 3]
            if at < 0:
                if at + end - start <= 0:
                    at += end - start
                    continue
                start -= at
                at = 0
            while start < end and at < count:
                target[at] = table[start]
                at += 1
                start += 1
        return at


def open_asset(name: str) -> Asset:
    for packed in _FILES:
        if packed[0] == name:
            return Asset(packed)
    raise OSError(ENOENT)


def assets_in(folder: str) -> list[str]:
    paths = [packed[0].rpartition("/") for packed in _FILES]
    return [name for parent, _, name in paths if parent == folder]
