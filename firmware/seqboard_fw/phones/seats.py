"""The table's code, and a token for each seat that has a phone. Their file is:

    1a2b3c4d              the code
    0123456789abcdef      a line for each seat: its token, or a dash
    -

It lies outside /data, so that no backup carries a token off the board.
"""

import os
from binascii import hexlify

from seqboard_fw.common.errors import Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from seqboard_fw.sequence.options import Options

_PATH = "/phones.txt"


class Seats:
    def __init__(self) -> None:
        from seqboard_fw.storage.file_reader import SealedFile

        try:
            lines = [line.strip(b"-\n") for line in SealedFile(_PATH, "phones")]
        except (OSError, Refusal):  # people scan a new code, and lose nothing
            lines = []
        self.code = lines[0].decode() if lines else hexlify(os.urandom(4)).decode()
        self.tokens = lines[1:]  # by seat; empty for one with no phone

    def follow(self, options: "Options") -> None:
        """At a table of another size people sit elsewhere, so every seat is free again."""
        if len(self.tokens) != options.players:
            self.tokens = [b""] * options.players
        for seat in range(options.players if options.computers else 0):
            if options.is_computer(seat):
                self.tokens[seat] = b""

    def take(self, seat: int) -> None:
        self.tokens[seat] = hexlify(os.urandom(8))
        self.save(True)

    def free(self, seat: int) -> None:
        self.tokens[seat] = b""
        self.save(True)

    def save(self, is_kept: bool) -> None:
        from seqboard_fw.storage import files

        try:
            if is_kept:
                tokens = [token.decode() or "-" for token in self.tokens]
                files.write_sealed(_PATH, "phones", [self.code] + tokens)
            else:
                files.remove(_PATH)
        except OSError:  # the seats then last until the power goes
            pass
