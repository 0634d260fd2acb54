"""Finds what an earlier project left that would keep the firmware from running.

Its modules cannot: the linked firmware imports only what no file can stand in for.
"""

from collections.abc import Collection

from seqboard.bundle import DATA, MAIN
from seqboard.device.board_files import BoardFiles

BOOT = "boot.py"


def find(board: BoardFiles, paths: Collection[str]) -> list[str]:
    """What is in the way of files with these paths, unless it is the firmware's own."""
    folders = {DATA} | {path.partition("/")[0] for path in paths if "/" in path}
    root = board.kinds("", {*folders, BOOT, MAIN})
    found = {name for name in folders if root.get(name) == "file"} | ({MAIN} & root.keys())
    if root.get(BOOT) == "file" and _has_code(board.read(BOOT)):
        found.add(BOOT)
    # MicroPython takes a .py before the .mpy beside it.
    sources = [path.removesuffix(".mpy") + ".py" for path in paths if path.endswith(".mpy")]
    return sorted(found | board.digests({*paths, *sources}).keys())


def _has_code(text: bytes) -> bool:
    """Only running it would tell whether it loops or arms the watchdog, so any code counts."""
    return any(line.strip() and not line.strip().startswith(b"#") for line in text.splitlines())
