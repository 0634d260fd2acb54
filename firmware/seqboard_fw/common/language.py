"""Every sentence that a player reads, by its key, in the language in use. See docs/languages.md.

The sentences stay on the flash. The heap holds one open catalogue, and where its lines begin.
"""

from array import array

import micropython
from micropython import const

from seqboard_fw.common.assets import open_asset

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

LINE_LIMIT = const(256)  # bytes

_SPACE = const(0x20)
_EQUALS = const(0x3D)
_CHUNK = const(512)
_MOST_KEYS = const(512)  # any later ones are found too, but slowly
_HASH_BITS = const(0xFFFF)
_MOST_BYTES = const(0xFE00)  # of a file that an offset of 16 bits can index


class Language:
    def __init__(self) -> None:
        self.code = "en"
        self._file: BinaryIO | None = None  # opened at the first look-up
        self._index = array("H", bytes(4 * _MOST_KEYS))  # for each key, its hash and its offset
        self._count = 0  # of the numbers in it

    def use(self, code: str) -> None:
        if code != self.code:
            if self._file:
                self._file.close()
            self.code, self._file = code, None

    def find(self, key: str) -> str | None:
        """The sentence as it is written, if the index has it."""
        file, name = self._file or self._open(), key.encode()
        place = self._place_of(name, len(name), 0)
        while place:
            start = self._index[place]
            file.seek(start)
            size = self._index[place + 2] - start if place + 2 < self._count else LINE_LIMIT
            if sentence := _sentence_in(file.read(min(size, LINE_LIMIT)), name):
                return sentence
            place = self._place_of(name, len(name), place + 1)
        return None

    def _open(self) -> "BinaryIO":
        file, buffer = open_asset(f"lang/{self.code}.txt"), bytearray(_CHUNK)
        self._count = offset = 0
        while offset < _MOST_BYTES and (length := file.readinto(buffer)):  # type: ignore[attr-defined, unused-ignore]
            offset += self._note_keys(buffer, length, offset) or length
            file.seek(offset)
        self._file = file
        return file

    @micropython.viper
    def _note_keys(self, buffer: object, length: int, offset: int) -> int:
        """Returns how much of the buffer is whole lines."""
        text = ptr8(buffer)  # type: ignore[arg-type]
        index, count = ptr16(self._index), int(self._count)
        start = at = 0
        while at < length:
            code = 0
            while at < length and text[at] > 0x23 and text[at] != _EQUALS:  # up to a space, # or =
                code = (31 * code + text[at]) & _HASH_BITS
                at += 1
            is_key = at > start
            while at < length and text[at] != 0x0A:
                at += 1
            if at == length and start:
                break  # the next buffer begins with this line
            if is_key and count < 2 * _MOST_KEYS:
                index[count], index[count + 1] = code, offset + start
                count += 2
            start = at = at + 1
        self._count = count
        return start if start <= length else length

    @micropython.viper
    def _place_of(self, name: object, length: int, start: int) -> int:
        """Where the index has the next offset that may be this key's, or 0."""
        text = ptr8(name)  # type: ignore[arg-type]
        index, count, code = ptr16(self._index), int(self._count), 0
        for at in range(length):
            code = (31 * code + text[at]) & _HASH_BITS
        while start < count:
            if index[start] == code:
                return start + 1
            start += 2
        return 0


LANGUAGE = Language()  # each simulated board imports its own


def say(key: str, **values: object) -> str:
    """A key has a dot and no space. Any other text is taken to be in words already."""
    return key if " " in key or "." not in key else worded(LANGUAGE.code, key, values) or key


def worded(code: str, key: str, values: dict[str, object]) -> str | None:
    """What that language lacks or has wrong is said in English. None if the flash fails."""
    for name in (None, "typed/en", code, "en"):  # the index first, and then file by file
        try:
            sentence = _search(name, key) if name else code == LANGUAGE.code and LANGUAGE.find(key)
            if sentence:
                return sentence.format(**values) if values or "{" in sentence else sentence
        except (OSError, LookupError, ValueError):
            pass
    return None


def _search(code: str, key: str) -> str | None:
    with open_asset(f"lang/{code}.txt") as file:
        name, offset = key.encode(), 0
        while offset := next_line(file, name, offset):
            if sentence := _sentence_in(file.read(LINE_LIMIT), name):
                return sentence
    return None


def next_line(file: "BinaryIO", name: bytes, offset: int) -> int:
    """Seeks the first line past `offset` that begins with `name`. Returns its offset, or 0."""
    while True:
        file.seek(offset)
        text = file.read(_CHUNK)
        at = text.find(b"\n" + name)
        if at >= 0:
            file.seek(offset + at + 1)
            return offset + at + 1
        if len(text) < _CHUNK:
            return 0
        offset += max(1, _CHUNK - len(name))


def _sentence_in(text: bytes, name: bytes) -> str | None:
    """What follows `name =`, if the text begins so."""
    start, end = text.find(b"=") + 1, text.find(b"\n")
    if not (start and text.startswith(name)) or _SPACE < text[len(name)] != _EQUALS:
        return None
    return text[start : end if end > 0 else None].strip().replace(b"\\n", b"\n").decode()
