"""The firmware's files that are not code. They stay on the flash, and are read a piece at a time.

A name is a path within the package, such as `lang/da.bin`. The tools on a PC have a module of their
own in place of this one. So has the frozen image, whose files have only `read`, `readinto`,
`seek(offset)`, `close` and `with`.
"""

import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

_PACKAGE = __file__[: __file__.rfind("common")]


def open_asset(name: str) -> "BinaryIO":
    file: BinaryIO = open(_PACKAGE + name, "rb")  # noqa: SIM115
    return file


def assets_in(folder: str) -> list[str]:
    """The names of a folder's files, sorted, without the folder."""
    return sorted(os.listdir(_PACKAGE + folder))
