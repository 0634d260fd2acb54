"""The image's version, and which files the board has beside it."""

import os

# layout.py fills this in, with the version. The tools look for it in a .uf2.
MARK = ""

_FOLDER = 0x4000


def is_file(path: str) -> bool:
    return _mode(path) not in (0, _FOLDER)


def info() -> dict[str, object]:
    """For `seqboard doctor`. The files run in place of the image if both of the last are true."""
    version = MARK[MARK.rfind(" ") + 1 : -1]
    return {"version": version, "main": is_file("/main.py"), "files": _mode("/seqboard_fw") != 0}


def _mode(path: str) -> int:
    try:
        return os.stat(path)[0]
    except OSError:
        return 0
