"""Finds the firmware and lets host code import its pure modules."""

import builtins
import os
import sys
from pathlib import Path

from seqboard_base import micropython

_PACKAGE = Path(__file__).resolve().parent
_IN_WHEEL = _PACKAGE / "firmware"

# The board's source: main.py and the package beside it.
FIRMWARE = _IN_WHEEL if _IN_WHEEL.is_dir() else _PACKAGE.parents[1] / "firmware"

# Names a user's copy in its place. `arena --firmware` sets it for the processes that play.
OWN_FIRMWARE = "SEQBOARD_OWN_FIRMWARE"
FIRMWARE = Path(os.environ.get(OWN_FIRMWARE, FIRMWARE))


def make_importable() -> None:
    """After this, `seqboard_fw` runs on CPython."""
    if OWN_FIRMWARE in os.environ:
        sys.path.insert(0, str(FIRMWARE))
    sys.modules["micropython"] = micropython
    vars(builtins).update(micropython.VIPER_CASTS)
