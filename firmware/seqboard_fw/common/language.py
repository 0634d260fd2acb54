"""Every sentence that a player reads, by its key, in the language in use. See docs/languages.md.

The sentences stay on the flash. The heap holds one open catalogue, and where its lines begin.
"""

from array import array

import micropython
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

_MOST_KEYS = const(512)  # any later ones are found too, but slowly
_LINE_LIMIT = const(256)  # this and the hash are as in `catalogues`, which makes the index
_SPACE = const(0x20)
_EQUALS = const(0x3D)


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
        if not self._file:
            from seqboard_fw.common.catalogues import open_indexed

            self._file, self._count = open_indexed(self.code, self._index)
        name, place = key.encode(), -1
        while place := self._place_of(name, len(name), place + 1):
            start = self._index[place]
            size = self._index[place + 2] - start if place + 2 < self._count else _LINE_LIMIT
            self._file.seek(start)
            text = self._file.read(size if size < _LINE_LIMIT else _LINE_LIMIT)
            text = text.replace(b"\r", b"\n").replace(b"\xc2\xa0", b" ")  # as in `catalogues`
            if text.startswith(name) and (text[len(name)] <= _SPACE or text[len(name)] == _EQUALS):
                return _sentence_in(text)
        return None

    @micropython.viper
    def _place_of(self, name: object, length: int, start: int) -> int:
        """Where the index has the next offset that may be this key's, or 0."""
        text = ptr8(name)  # type: ignore[arg-type]
        index, count, code = ptr16(self._index), int(self._count), 0
        for at in range(length):
            code = (31 * code + text[at]) & 0xFFFF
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
            if name:
                from seqboard_fw.common.catalogues import line_of

                sentence: str | None = _sentence_in(line_of(name, key))
            else:
                sentence = LANGUAGE.find(key) if code == LANGUAGE.code else None
            if sentence:
                return sentence.format(**values) if values or "{" in sentence else sentence
        except (OSError, ImportError, LookupError, ValueError):
            pass
    return None


def _sentence_in(text: bytes) -> str:
    """What follows the equals sign in the first line."""
    end = text.find(b"\n")
    if end < 0:
        end = len(text)
    start = text.find(b"=", 0, end) + 1 or end
    return text[start:end].strip().replace(b"\\n", b"\n").decode()
