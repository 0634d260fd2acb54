"""Cuts a stream of bytes into lines, and keeps no more of one than a request may have."""

from micropython import const

from seqboard_fw.common.words import LINE_LIMIT

_LF = const(10)
_CR = const(13)
_COMMENT = const(35)


class LineReader:
    def __init__(self, room: int = LINE_LIMIT) -> None:
        """A line that does not fit its `room` comes out one byte longer than that.

        With less room than a line may take, comments and repeated blanks are left out.
        """
        self._room = room
        self._line = memoryview(bytearray(room + 1))
        self._kept = self._length = self._previous = 0
        self._is_in_comment = False

    def feed(self, byte: int) -> bytes | None:
        """Returns the line that this byte ends, if any. LF, CR and CRLF each end one."""
        previous, self._previous = self._previous, byte
        if byte == _CR or (byte == _LF and previous != _CR):
            return self.flush()
        if byte == _LF:
            return None
        self._length = min(self._length + 1, LINE_LIMIT + 1)
        is_padding = self._is_in_comment or (byte in b" \t" and previous in b" \t")
        self._is_in_comment |= byte == _COMMENT
        if self._kept <= self._room and (not is_padding or self._room == LINE_LIMIT):
            self._line[self._kept] = byte
            self._kept += 1
        return None

    def flush(self) -> bytes:
        """Takes what there is of an unfinished line."""
        count = self._room + 1 if self._length > LINE_LIMIT else self._kept
        self._kept, self._length, self._is_in_comment = 0, 0, False
        return bytes(self._line[:count])
