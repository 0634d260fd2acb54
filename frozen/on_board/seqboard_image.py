"""Chooses between the firmware in the image and the files on the board, and never takes both."""

import os
import sys

# layout.py fills this in, with the version. The tools look for it in a .uf2 and on a board.
MARK = ""

# Either is a firmware of its own: a later release's, or release 1.0's.
_FIRMWARE_FILES = ("/seqboard_fw", "/system/loop.py", "/system/loop.mpy")
_FOLDER = 0x4000


def is_file(path: str) -> bool:
    return _mode(path) not in (0, _FOLDER)


def offer_released_names() -> None:
    """Last on the path, like /lib's. They would fill the gaps in a firmware on the board."""
    for path in _FIRMWARE_FILES:
        if _mode(path):
            return
    sys.path.append(".frozen/lib")


def _mode(path: str) -> int:
    try:
        return os.stat(path)[0]
    except OSError:
        return 0
