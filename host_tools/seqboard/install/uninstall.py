"""Takes the firmware's files off a board, so that its frozen image runs.

Only what is known to be ours is removed, and all else that would hide the image is renamed.
main.py goes first and the record last: a board that was cut off runs the image, whole, and the
next run knows what to finish.
"""

from collections.abc import Callable, Collection

from seqboard.bundle import MAIN
from seqboard.device import upgrade
from seqboard.device.board_files import DRAFT, BoardFiles, digest
from seqboard.install import firmware_files, in_the_way

# With any of these, the image takes the board to hold a firmware of its own.
_PACKAGE = firmware_files.PACKAGE.removesuffix("/")
_RELEASED_LOOP = ("system/loop.py", "system/loop.mpy")


def run(
    board: BoardFiles,
    sources: dict[str, bytes],
    keep: Collection[str],
    note_rename: Callable[[str, str], None],
) -> int:
    """Returns how many files it removed. `sources` tells a plain mpremote install for ours."""

    def set_aside(path: str) -> None:
        if path not in keep and board.exists(path):
            new_path = firmware_files.free_name(board, path)
            board.rename(path, new_path)
            note_rename(path, new_path)

    recorded = firmware_files.read_record(board)
    copied = {path for path, sha in board.digests(sources).items() if sha == digest(sources[path])}
    ours = (recorded | copied | upgrade.released_files(board)) - set(keep)
    # A folder of release 1.0 that holds a file of the user's stays, and needs its alias inside.
    fitted = upgrade.fit_aliases(board, sources, sources, ours)
    aliases = {path: text for path, text in fitted.items() if path not in sources}
    present = board.digests(ours - aliases.keys())

    if MAIN in ours:
        board.remove(MAIN)
    for path in (MAIN, *in_the_way.find(board, {})):
        set_aside(path)
    board.remove_all(sorted(ours - aliases.keys()))
    board.write_all(aliases)
    if board.kinds("", [_PACKAGE]) == {_PACKAGE: "folder"} and not board.files_under(_PACKAGE):
        board.remove_folder(_PACKAGE)
    for path in (_PACKAGE, *board.digests(_RELEASED_LOOP)):
        set_aside(path)

    board.remove_all([DRAFT, firmware_files.PARKED_MAIN])
    if left := aliases.keys() | (recorded & set(keep)):
        firmware_files.write_record(board, left)
    else:
        board.remove(firmware_files.RECORD)
    return len(present)
