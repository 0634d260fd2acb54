"""The table's code, and a token for each seat that has a phone. Their file is:

    # seqboard phones 1
    1a2b3c4d              the code
    0123456789abcdef      a line for each seat: its token, or a dash
    -

It lies outside /data, draft and all, so that no backup carries a token off the board.
"""

import os
from binascii import hexlify

from micropython import const

from seqboard_fw.common.long_work import between_slices
from seqboard_fw.storage.paths import header

TYPE_CHECKING = False
if TYPE_CHECKING:
    from seqboard_fw.sequence.options import Options

_PATH = "/phones.txt"
_DRAFT = "/phones.tmp"
_CODE_DIGITS = const(8)
_TOKEN_DIGITS = const(16)
_SIZE_LIMIT = const(512)


class Seats:
    def __init__(self) -> None:
        try:
            with open(_PATH, "rb") as file:
                words = file.read(_SIZE_LIMIT).split()
        except OSError:
            words = []
        # Should the file be damaged, people scan a new code and lose nothing.
        is_whole = words[1:4] == header("phones").split()[1:] and _hex(words[4:5], _CODE_DIGITS)
        self.code = words[4] if is_whole else hexlify(os.urandom(_CODE_DIGITS // 2))
        # By seat. Empty for one that has no phone.
        self.tokens = [_hex([word], _TOKEN_DIGITS) for word in words[5:]] if is_whole else []
        if not is_whole:
            self.save()

    def follow(self, options: "Options") -> None:
        """At a table of another size people sit elsewhere, so every seat is free again."""
        if len(self.tokens) != options.players:
            self.tokens = [b""] * options.players
        for seat in range(options.players if options.computers else 0):
            if options.is_computer(seat):
                self.tokens[seat] = b""

    def take(self, seat: int) -> None:
        self.tokens[seat] = hexlify(os.urandom(_TOKEN_DIGITS // 2))
        self.save()

    def free(self, seat: int) -> None:
        self.tokens[seat] = b""
        self.save()

    def end(self) -> None:
        self.code, self.tokens = b"", []
        self.save()

    def save(self) -> None:
        lines = [self.code] + [token or b"-" for token in self.tokens]
        between_slices()
        try:
            with open(_DRAFT, "wb") as file:
                file.write(header("phones") + b"\n".join(lines) + b"\n")
            between_slices()
            os.rename(_DRAFT, _PATH)
        except OSError:  # the seats then last until the power goes
            pass


def _hex(words: list[bytes], length: int) -> bytes:
    """The one word, if it is that many hexadecimal digits."""
    word = b"".join(words)
    return word if len(word) == length and not word.strip(b"0123456789abcdef") else b""
