"""Puts a traceback into the source's terms, for a firmware that failed too early to do so."""

import io
import zlib
from contextlib import suppress

from seqboard.build.line_map import MAP_FILE
from seqboard.build.modules import PACKAGE
from seqboard.device.board_files import BoardFiles
from seqboard.device.raw_repl import BoardError, Connection
from seqboard_fw.runtime import crash_note

_FROM_IMAGE = f"""\
import sys
sys.path.insert(0, ".frozen/{PACKAGE}")
from seqboard_assets import FILES
print(*[repr(file[1]) for file in FILES if file[0] == "{MAP_FILE}"])
"""


def in_source_terms(connection: Connection, traceback: str, is_frozen: bool) -> str:
    """As it came, if the board's map of lines is missing or damaged."""
    lines = traceback.splitlines(keepends=True)
    with suppress(BoardError, zlib.error, ValueError):
        if is_frozen:
            packed = connection.evaluate(_FROM_IMAGE, bytes)
            # That only starts the game, and may be the image's or a user's.
            lines = [line for line in lines if not line.startswith('  File "main.py"')]
        else:
            packed = BoardFiles(connection).read(f"{PACKAGE}/{MAP_FILE}")
        entries = io.BytesIO(zlib.decompress(packed))
        return crash_note.in_source_terms(lines, entries.readline)
    return traceback
