"""A build as a folder on this computer, which plain mpremote installs."""

import json
from collections.abc import Mapping
from pathlib import Path

from seqboard.build import compiler
from seqboard.bundle import MAIN
from seqboard.device.board_files import digest
from seqboard.device.raw_repl import OLDEST_MICROPYTHON
from seqboard.install import record
from seqboard.install.firmware_files import CLEAR
from seqboard.install.record import RECORD
from seqboard_base.errors import Failure
from seqboard_base.output_files import write_whole

PACKAGE_JSON = "package.json"
# What the last build wrote into the folder. It has the form of the board's record.
_WRITTEN = "seqboard.build"
# It takes main.py's place first. So an install that stops halfway starts no mixture.
_INSTALLING = "main.py.installing"
_NOT_FINISHED = b'print("seqboard: mpremote did not finish. Games and settings are kept.")\n'


def for_mpremote(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The board's files, and those that mpremote needs to install them."""
    copies = [[MAIN, _INSTALLING], *([path, path] for path in [RECORD, *files])]
    # `mpremote mount` puts the computer's folder at /remote, and goes there.
    call = '\n\nos.chdir("/")\n'
    call += f'clear({compiler.mpy_format():#x}, {OLDEST_MICROPYTHON}, "/remote")\n'
    return {
        **files,
        RECORD: record.written(files),
        _INSTALLING: _NOT_FINISHED,
        CLEAR.name: CLEAR.read_bytes() + call.encode(),
        PACKAGE_JSON: json.dumps({"urls": copies}, indent=1).encode() + b"\n",
    }


def write(folder: Path, files: Mapping[str, bytes]) -> None:
    """Replaces an earlier build, and nothing else."""
    listing = folder / _WRITTEN
    earlier = record.read(listing.read_bytes()) if listing.is_file() else {}
    ours = [path for path in earlier if _digest_of(folder / path) == earlier[path]]
    for path in files if any(earlier.values()) else [*files, _WRITTEN]:
        if path not in ours and ((folder / path).exists() or (folder / path).is_symlink()):
            raise Failure(
                f"{folder / path} is not as `seqboard build` wrote it, so nothing was changed."
                " Move it away, or name another folder"
            )
    for path in ours:
        (folder / path).unlink()
        for parent in Path(path).parents[:-1]:
            if not any((folder / parent).iterdir()):
                (folder / parent).rmdir()
    for path, content in {_WRITTEN: record.written(files), **files}.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        write_whole(folder / path, content)


def _digest_of(path: Path) -> str | None:
    return digest(path.read_bytes()) if path.is_file() else None
