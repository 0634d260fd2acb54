"""Takes the place of seqboard_fw/common/assets.py in the image, which has no files.

The assets are constants in flash, in the form that frozen/packing.py describes.
"""

from errno import ENOENT

import micropython
from micropython import const
from seqboard_fw.common.unpack import copy_phrases  # type: ignore[import-not-found]

_CODES_A_MARK = const(256)

# layout.py fills this in. Unlike a dict, a tuple of constants stays in flash.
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
        left = max(0, self._packed[1] - self._position)
        buffer = bytearray(count if 0 <= count < left else left)
        self.readinto(buffer)
        return bytes(buffer)

    @micropython.viper
    def readinto(self, buffer: object) -> int:
        _, size, codes, table, all_marks = self._packed
        position = int(self._position)
        count = int(size) - position
        if count > int(len(buffer)):  # type: ignore[arg-type]  # noqa: RUF046
            count = int(len(buffer))  # type: ignore[arg-type]  # noqa: RUF046
        if count <= 0:
            return 0
        marks = ptr8(all_marks)  # a constant is not aligned
        first_code = int(ptr8(codes))
        reached = 0
        at = 2
        while ((marks[at] << 8) | marks[at + 1]) <= position:
            reached = (marks[at] << 8) | marks[at + 1]
            first_code += _CODES_A_MARK
            at += 2
        copy_phrases(buffer, first_code, table, (count << 16) | (position - reached))
        self._position = position + count
        return count


def open_asset(name: str) -> Asset:
    for packed in _FILES:
        if packed[0] == name:
            return Asset(packed)
    raise OSError(ENOENT)


def assets_in(folder: str) -> list[str]:
    paths = [packed[0].rpartition("/") for packed in _FILES]
    return sorted([name for parent, _, name in paths if parent == folder])
