"""Cuts a stream of bytes into lines, and keeps no more of one than a request may have."""

from micropython import const

from seqboard_fw.common.words import LINE_LIMIT

_LF = const(10)
_CR = const(13)
_COMMENT = const(35)
_PIECE = const(64)  # a line is gathered in pieces, so that it is never copied as it grows


class LineReader:
    def __init__(self, room: int = LINE_LIMIT) -> None:
        """A line that does not fit its `room` comes out one byte longer than that.

        With less room than a line may take, comments and repeated blanks are left out.
        """
        self._room = room
        self._pieces: list[bytes] = []
        self._piece = bytearray()
        self._previous = self._length = 0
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
        if not is_padding or self._room == LINE_LIMIT:
            self._keep(byte)
        return None

    def _keep(self, byte: int) -> None:
        if _PIECE * len(self._pieces) + len(self._piece) <= self._room:
            self._piece.append(byte)
            if len(self._piece) == _PIECE:
                self._pieces.append(bytes(self._piece))
                self._piece = bytearray()

    def flush(self) -> bytes:
        """Takes what there is of an unfinished line."""
        pieces, is_too_long = self._pieces + [bytes(self._piece)], self._length > LINE_LIMIT
        self._pieces, self._piece = [], bytearray()
        self._length, self._is_in_comment = 0, False
        return b"?" * (self._room + 1) if is_too_long else b"".join(pieces)
