"""Takes the place of seqboard_fw/common/assets.py on a PC, whose catalogues are not yet built."""

import io
from collections.abc import Mapping
from functools import cache
from typing import BinaryIO

from seqboard_base.firmware_path import FIRMWARE

# Of the package's files that are not code.
ENDINGS = ("txt", "html", "css", "js", "svg", "bin", "json")

_PACKAGE = "seqboard_fw/"


def open_asset(name: str) -> BinaryIO:
    path = _PACKAGE + name
    return io.BytesIO(_built().get(path) or (FIRMWARE / path).read_bytes())


def assets_in(folder: str) -> list[str]:
    start = f"{_PACKAGE}{folder}/"
    names = {path.name for path in (FIRMWARE / start).glob("[!.]*")}
    names |= {path.removeprefix(start) for path in _built() if path.startswith(start)}
    return sorted(name for name in names if name.rpartition(".")[2] in ENDINGS)


@cache
def _built() -> Mapping[str, bytes]:
    from seqboard_base import catalogues  # only now, as most programs never word a refusal

    return catalogues.build_folder(FIRMWARE).files
