"""Reads and replaces a board's /data as a whole.

New data is built in a folder beside it, and two renames swap it in. littlefs cannot rename over a
folder that holds anything, so between them there is no /data. The firmware then moves the old
one back at power-on, and so does the next backup or restore.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress

from seqboard.bundle import DATA
from seqboard.device.board_files import BoardFiles
from seqboard.device.raw_repl import BoardError
from seqboard_fw.storage.paths import OLD_FOLDER

OLD = OLD_FOLDER.removeprefix("/")  # always whole
SCRATCH = f"{DATA}.part"  # half built or half removed


def read(board: BoardFiles) -> dict[str, bytes]:
    _undo_cut_off_swap(board)
    return {path: board.read(path) for path in board.files_under(DATA)}


def replace(
    board: BoardFiles, files: Mapping[str, bytes], sent: Callable[[int], None] | None = None
) -> None:
    """`files` are named like `data/game.txt`."""
    _undo_cut_off_swap(board)
    _clear_leftovers(board)
    try:
        board.make_folder(SCRATCH)
        for path, content in files.items():
            board.write(SCRATCH + path.removeprefix(DATA), content, sent)
    except BoardError:
        with suppress(BoardError):  # a full flash gets its room back
            _clear_leftovers(board)
        raise
    if board.exists(DATA):
        board.rename(DATA, OLD)
    board.rename(SCRATCH, DATA)
    with suppress(BoardError):  # the new data is in, and the next restore clears up
        _clear_leftovers(board)


def _undo_cut_off_swap(board: BoardFiles) -> None:
    if not board.exists(DATA) and board.exists(OLD):
        board.rename(OLD, DATA)


def _clear_leftovers(board: BoardFiles) -> None:
    board.remove_folder(SCRATCH)
    if board.exists(OLD):
        board.rename(OLD, SCRATCH)
        board.remove_folder(SCRATCH)
