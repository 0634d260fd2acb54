"""The `micropython` module and viper's casts, as plain Python.

A cast returns the buffer itself, so an index out of range or a value too wide raises here
where the chip would corrupt memory.
"""

from typing import TypeVar

T = TypeVar("T")


def _unchanged(value: T) -> T:
    return value


const = native = viper = _unchanged

VIPER_CASTS = dict.fromkeys(("ptr8", "ptr16", "ptr32", "uint"), _unchanged)
