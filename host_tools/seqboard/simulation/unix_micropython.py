"""Finds MicroPython's unix port and says how to run firmware code on it."""

import os
import shutil
import tempfile
from functools import cache
from pathlib import Path
from typing import NamedTuple

from seqboard import bundle
from seqboard_base import catalogues
from seqboard_base.errors import Failure
from seqboard_base.firmware_path import FIRMWARE

VARIABLE = "SEQBOARD_MICROPYTHON"
# Lends `root()` to a child process, which may be killed before it could remove a copy of its own.
ROOT_VARIABLE = "SEQBOARD_BUILT_COPY"
IN_CHECKOUT = FIRMWARE.parent / ".cache" / "micropython" / "micropython"
HOW_TO_GET = (
    f"Install MicroPython's unix port (on Debian: .ci/install-micropython unix) or set {VARIABLE}"
)

# MicroPython has no name for EPIPE, which means that the reader has left, as `head` does.
SERVE_PROTOCOL = """\
from seqboard_fw.protocol.stdio import serve
try:
    serve()
except OSError as error:
    if error.errno != 32:
        raise
"""


class Command(NamedTuple):
    """For `subprocess.run(command.words, env=command.environment)`."""

    words: list[str]
    environment: dict[str, str]


def find() -> Path | None:
    """The program that the environment names, else the checkout's, else the one on PATH."""
    if named := os.environ.get(VARIABLE):
        found = shutil.which(os.path.expanduser(named))
        if found is None:
            raise Failure(f"{VARIABLE} names {named}, which is no program. Correct it or unset it")
    else:
        found = shutil.which(IN_CHECKOUT) or shutil.which("micropython")
    return Path(found).absolute() if found else None


def root(firmware: Path = FIRMWARE) -> Path:
    """A copy of the firmware with its catalogues built, which lasts as long as this process."""
    return Path(os.environ.get(ROOT_VARIABLE) or _built_copy(firmware).name)


@cache
def _built_copy(firmware: Path) -> tempfile.TemporaryDirectory[str]:
    folder = tempfile.TemporaryDirectory(prefix="seqboard-")
    for name, content in catalogues.for_a_board(bundle.sources(firmware)).items():
        path = Path(folder.name, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    return folder


def command(*arguments: str | Path, firmware: Path = FIRMWARE) -> Command:
    """Runs a script, `-m MODULE` or `-c CODE` with the firmware's source importable."""
    program = find()
    if program is None:
        raise Failure(f"MicroPython was not found. {HOW_TO_GET}")
    search_path = os.pathsep.join([str(root(firmware)), ".frozen"])
    return Command([str(program), *map(str, arguments)], {**os.environ, "MICROPYPATH": search_path})
