"""What flashing must know of earlier installs. Release 1.0 had its packages at the board's root."""

from functools import cache
from pathlib import Path

from seqboard.bundle import INSTALLING_MAIN, MAIN, twin
from seqboard.device.board_files import BoardFiles, digest
from seqboard_base.firmware_path import FIRMWARE

PACKAGES = ("common", "drivers", "last_will", "sequence", "session", "system", "ui")

_ALIASES = {f"lib/{package}" for package in PACKAGES}


@cache
def _released_sources() -> dict[str, tuple[str, ...]]:
    """By path, how a file's SHA-256 starts in each release that has it."""
    known: dict[str, tuple[str, ...]] = {}
    for listing in Path(__file__).parent.glob("release_*.txt"):
        for path, *starts in map(str.split, listing.read_text(encoding="utf-8").splitlines()[1:]):
            known[path] = (*known.get(path, ()), *starts)
    return known | {MAIN: (*known[MAIN], digest(installing_main()))}


def installing_main() -> bytes:
    """What main.py is on a board where mpremote did not finish."""
    return (FIRMWARE / INSTALLING_MAIN).read_bytes()


def released_files(board: BoardFiles) -> set[str]:
    """Those that plain mpremote put on the board, which left no record of them."""
    sources = _released_sources()
    return {path for path, sha in board.digests(sources).items() if sha.startswith(sources[path])}


def fit_aliases(
    board: BoardFiles, files: dict[str, bytes], sources: dict[str, bytes], ours: set[str]
) -> dict[str, bytes]:
    """`files`, with the aliases in /lib put where they work and hide nothing of the user's."""
    aliases = [path for path in files if Path(path).with_suffix("").as_posix() in _ALIASES]
    found = board.digests({*aliases, *map(twin, aliases)})
    known = {digest(content) for content in (*files.values(), *sources.values())}
    theirs = {path for path, sha in found.items() if path not in ours and sha not in known}
    fitted = dict(files)
    for alias in aliases:
        if {alias, twin(alias)} & theirs:
            del fitted[alias]
        package = Path(alias).stem
        marker = f"{package}/__init__{Path(alias).suffix}"
        # A file of theirs keeps our old folder in being, and that comes before /lib.
        if {marker, twin(marker)} & ours and set(board.files_under(package)) - ours:
            fitted[marker] = files[alias]
    return fitted
