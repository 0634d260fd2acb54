"""Finds what an earlier project left that would keep the firmware from running."""

import re

from seqboard.bundle import DATA, MAIN
from seqboard.device.board_files import BoardFiles

BOOT = "boot.py"
# A file or a folder with such a name is imported in place of MicroPython's own module.
_BUILT_IN = {
    *("array", "binascii", "bluetooth", "collections", "errno", "hashlib", "heapq", "io", "json"),
    *("machine", "os", "platform", "random", "re", "select", "socket", "struct", "time"),
}
# These come before /lib, so only the root can hide them.
_FROZEN = {"asyncio", "neopixel", "rp2"}
# collections.abc is imported for type checking alone.
_IMPORT = re.compile(rb"^\s*(?:from +(?!collections\.abc)(\w+)|import +([\w, ]+))", re.MULTILINE)


def find(board: BoardFiles, sources: dict[str, bytes]) -> list[str]:
    """Paths of files and folders. Files with the very names of ours are `install`'s to judge."""
    imported = _imported(sources) - {
        re.split("[/.]", path.removeprefix("lib/"))[0] for path in sources
    }
    at_root, in_lib = _forms(imported & (_BUILT_IN | _FROZEN)), _forms(imported & _BUILT_IN)
    our_folders = {DATA} | {path.partition("/")[0] for path in sources if "/" in path}
    root = board.kinds("", {*at_root, *our_folders, BOOT, MAIN})

    found = [name for name in root if _hides_a_module(name, root[name], at_root)]
    found += [name for name in our_folders if root.get(name) == "file"]
    if root.get(MAIN) == "folder":
        found.append(MAIN)
    if root.get(BOOT) == "file" and BOOT not in sources and _has_code(board.read(BOOT)):
        found.append(BOOT)
    if root.get("lib") != "file" and in_lib:
        lib = board.kinds("lib", in_lib)
        found += [f"lib/{name}" for name in lib if _hides_a_module(name, lib[name], in_lib)]
    return sorted(found)


def _imported(sources: dict[str, bytes]) -> set[str]:
    clauses = [b"".join(found) for text in sources.values() for found in _IMPORT.findall(text)]
    return {name.decode() for clause in clauses for name in re.findall(rb"\w+", clause)}


def _forms(modules: set[str]) -> set[str]:
    return {module + ending for module in modules for ending in ("", ".py", ".mpy")}


def _hides_a_module(name: str, kind: str, forms: set[str]) -> bool:
    return name in forms and kind == ("file" if "." in name else "folder")


def _has_code(text: bytes) -> bool:
    """Only running it would tell whether it loops or arms the watchdog, so any code counts."""
    return any(line.strip() and not line.strip().startswith(b"#") for line in text.splitlines())
