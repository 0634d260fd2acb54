"""Fits the firmware into a Pico W, whose file system has 212 blocks where a Pico's has 352.

littlefs gives most files a whole block of 4 KB, however short they are. So each folder's compiled
modules are joined into one file, which `runtime/code_files.py` reads:

    0026                            the length of the index
     keys.mpy=0 menu.mpy=412 ...    where each module begins, counted from the index's end
"""

from collections import defaultdict

from seqboard import bundle

PACK = "_pack.mpy"

_PACKAGE = "seqboard_fw/"
_READER = _PACKAGE + "runtime/code_files.py"
_FIRST = _PACKAGE + "__init__.py"
_NEEDED_TO_READ = {
    bundle.twin(path) for path in (_FIRST, _PACKAGE + "runtime/__init__.py", _READER)
}


def is_needed(machine: str, sources: dict[str, bytes]) -> bool:
    """`machine` is MicroPython's name for the board. Earlier releases fit without."""
    return "Pico W" in machine and PACK.encode() in sources.get(_READER, b"")


def packed(compiled: dict[str, bytes], sources: dict[str, bytes]) -> dict[str, bytes]:
    """`compiled`, with packs in place of the package's modules."""
    folders: dict[str, dict[str, bytes]] = defaultdict(dict)
    loose = {}
    for path, content in compiled.items():
        if path.startswith(_PACKAGE) and path.endswith(".mpy") and path not in _NEEDED_TO_READ:
            folder, _, name = path.rpartition("/")
            folders[folder][name] = content
        else:
            loose[path] = content
    # So that any module can be imported at the prompt, and not only once main.py has run.
    loose |= bundle.compiled({_FIRST: sources[_FIRST] + b"\nimport seqboard_fw.runtime\n"})
    return {f"{folder}/{PACK}": _joined(modules) for folder, modules in folders.items()} | loose


def _joined(modules: dict[str, bytes]) -> bytes:
    index, offset = " ", 0
    for name, content in modules.items():
        index += f"{name}={offset} "
        offset += len(content)
    return b"%04d" % len(index.encode()) + index.encode() + b"".join(modules.values())
