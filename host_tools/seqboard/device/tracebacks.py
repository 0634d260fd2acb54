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
    # The image's main.py may have run a user's, whose lines the map does not describe.
    in_main = [at for at, line in enumerate(lines) if line.startswith('  File "main.py"')]
    as_it_came = ""
    if is_frozen and len(in_main) > 1:
        del lines[in_main[0]]
        as_it_came, lines = "".join(lines[: in_main[-1]]), lines[in_main[-1] :]
    with suppress(BoardError, zlib.error, ValueError):
        if is_frozen:
            packed = connection.evaluate(_FROM_IMAGE, bytes)
        else:
            packed = BoardFiles(connection).read(f"{PACKAGE}/{MAP_FILE}")
        entries = io.BytesIO(zlib.decompress(packed))
        return as_it_came + crash_note.in_source_terms(lines, entries.readline)
    return traceback
