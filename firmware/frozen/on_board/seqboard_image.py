"""Chooses between the firmware in the image and the files on the board, and never takes both."""

import os

# layout.py fills this in, with the version. The tools look for it in a .uf2.
MARK = ""

# Either is a firmware of its own: a later release's, or release 1.0's.
_FIRMWARE_FILES = ("/seqboard_fw", "/system/loop.py", "/system/loop.mpy")
_FOLDER = 0x4000


def is_file(path: str) -> bool:
    return _mode(path) not in (0, _FOLDER)


def info() -> dict[str, object]:
    """For `seqboard doctor`. The files run in place of the image if both of the last are true."""
    version = MARK[MARK.rfind(" ") + 1 : -1]
    return {"version": version, "main": is_file("/main.py"), "files": _has_firmware_files()}


def _has_firmware_files() -> bool:
    return any(map(_mode, _FIRMWARE_FILES))


def _mode(path: str) -> int:
    try:
        return os.stat(path)[0]
    except OSError:
        return 0
