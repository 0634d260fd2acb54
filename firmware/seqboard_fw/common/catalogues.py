"""Goes through the files in lang/: to list them, to index one, or to search. Play drops this."""

import micropython
from micropython import const

from seqboard_fw.common.assets import assets_in, open_asset

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from typing import BinaryIO

LINE_LIMIT = const(256)  # bytes

_CHUNK = const(512)
_MOST_BYTES = const(0xFE00)  # of a file that an offset of 16 bits can index
_COMMENT = const(0x23)  # a key ends at #, at any code below it, at =, or where ASCII does
_EQUALS = const(0x3D)
_PAST_ASCII = const(0x80)
_LINE_FEED = const(0x0A)
_RETURN = const(0x0D)
_BYTE_ORDER_MARK = b"\xef\xbb\xbf"


def languages() -> tuple[str, ...]:
    """The codes, English first."""
    try:
        codes = [name[:-4] for name in assets_in("lang") if name.endswith(".txt")]
    except OSError:
        codes = []
    return ("en",) + tuple([code for code in codes if code != "en" and _is_code(code)])


def _is_code(name: str) -> bool:
    """Such as `de` or `pt-br`, which the settings file can hold. Not an editor's spare copy."""
    letters = name.replace("-", "").encode()
    return letters.isalpha() and letters.islower()


def name_of(code: str) -> str:
    """What the language calls itself, near the top of its file. Failing that, its code."""
    try:
        with open_asset(f"lang/{code}.txt") as file:
            line = _read(file, 4 * LINE_LIMIT).partition(b"language.name")[2].partition(b"\n")[0]
        name = line.partition(b"=")[2].strip().decode()
    except (OSError, ValueError):
        return code
    is_bare_copy = name == "English" and code != "en"
    return code if is_bare_copy or not name else name


def line_of(code: str, key: str) -> bytes:
    """The key's line, and what follows it, by a search of the whole file. Empty if it has none."""
    with open_asset(f"lang/{code}.txt") as file:
        name, offset = key.encode(), 0
        while offset := _next_line(file, name, offset):
            text = _read(file, LINE_LIMIT)
            if text.partition(b"=")[0].rstrip() == name:
                return text
    return b""


def _read(file: "BinaryIO", size: int) -> bytes:
    """With the line ends and the no-break spaces that some editors write made plain."""
    return file.read(size).replace(b"\r", b"\n").replace(b"\xc2\xa0", b" ")


def _next_line(file: "BinaryIO", name: bytes, offset: int) -> int:
    """Seeks the first line past `offset` that begins with `name`. Returns its offset, or 0."""
    while True:
        file.seek(offset)
        text = file.read(_CHUNK)
        at = text.replace(b"\r", b"\n").find(b"\n" + name)
        if at >= 0:
            file.seek(offset + at + 1)
            return offset + at + 1
        if len(text) < _CHUNK:
            return 0
        offset += max(1, _CHUNK - len(name))


def open_indexed(code: str, index: "array[int]") -> "tuple[BinaryIO, int]":
    """Fills `index` with each key's hash and offset. Returns the file, and how many numbers."""
    file, notes = open_asset(f"lang/{code}.txt"), _Notes(index)
    if file.read(len(_BYTE_ORDER_MARK)) == _BYTE_ORDER_MARK:
        notes.offset = len(_BYTE_ORDER_MARK)
    while notes.offset < _MOST_BYTES and notes.count < len(index):
        file.seek(notes.offset)
        length = file.readinto(notes.buffer)  # type: ignore[attr-defined, unused-ignore]
        if not length:
            break
        notes.offset += notes.read(length)
    return file, notes.count


class _Notes:
    def __init__(self, index: "array[int]") -> None:
        self.buffer = bytearray(_CHUNK)
        self.offset = 0  # of the buffer, in the file
        self.count = 0
        self._index = index
        self._room = len(index)

    @micropython.viper
    def read(self, length: int) -> int:
        """Notes the keys of the buffer's whole lines, and returns their length."""
        text, index = ptr8(self.buffer), ptr16(self._index)
        count, room, offset = int(self.count), int(self._room), int(self.offset)
        start = at = 0
        while at < length:
            code = 0
            while at < length:
                if text[at] <= _COMMENT or text[at] == _EQUALS or text[at] >= _PAST_ASCII:
                    break
                code = (31 * code + text[at]) & 0xFFFF
                at += 1
            is_key = at > start
            while at < length and text[at] != _LINE_FEED and text[at] != _RETURN:
                at += 1
            if at == length and start:
                break  # the next buffer begins with this line
            if is_key and count < room:
                index[count], index[count + 1] = code, offset + start
                count += 2
            start = at = at + 1
        self.count = count
        return start if start <= length else length
