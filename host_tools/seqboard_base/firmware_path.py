"""Finds the firmware and lets host code import its pure modules."""

import builtins
import sys
from pathlib import Path

from seqboard_base import micropython

_PACKAGE = Path(__file__).resolve().parent
_IN_WHEEL = _PACKAGE / "firmware"

# The board's source: main.py and the package beside it.
FIRMWARE = _IN_WHEEL if _IN_WHEEL.is_dir() else _PACKAGE.parents[1] / "firmware"


def make_importable() -> None:
    """After this, `seqboard_fw` runs on CPython."""
    sys.modules["micropython"] = micropython
    vars(builtins).update(micropython.VIPER_CASTS)
