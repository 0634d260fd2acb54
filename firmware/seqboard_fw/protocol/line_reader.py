"""Cuts a stream of bytes into lines, and keeps no more of one than a request may have."""

from micropython import const

from seqboard_fw.common.words import LINE_LIMIT

_LF = const(10)
_CR = const(13)
_PIECE = const(64)  # a line is gathered in pieces, so that it is never copied as it grows


class LineReader:
    """A line that is too long comes out one byte over the limit."""

    def __init__(self) -> None:
        self._pieces: list[bytes] = []
        self._piece = bytearray()
        self._previous = 0

    def feed(self, byte: int) -> bytes | None:
        """Returns the line that this byte ends, if any. LF, CR and CRLF each end one."""
        previous, self._previous = self._previous, byte
        if byte == _CR or (byte == _LF and previous != _CR):
            return self.flush()
        if byte != _LF and _PIECE * len(self._pieces) + len(self._piece) <= LINE_LIMIT:
            self._piece.append(byte)
            if len(self._piece) == _PIECE:
                self._pieces.append(bytes(self._piece))
                self._piece = bytearray()
        return None

    def flush(self) -> bytes:
        """Takes what there is of an unfinished line."""
        pieces = self._pieces + [bytes(self._piece)]
        self._pieces, self._piece = [], bytearray()
        return b"".join(pieces)
