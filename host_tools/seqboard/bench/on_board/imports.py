"""How deep the firmware's imports nest at power-on. Each level takes some of a small stack."""

import builtins
import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def measure() -> int:
    """Counts main.py, which imports the same."""
    gc.threshold(40_000)  # as main.py does
    real_import: Any = builtins.__import__
    depths = [1, 1]  # now, and the deepest

    def counting_import(*arguments: object) -> object:
        depths[0] += 1
        loaded = len(sys.modules)
        module = real_import(*arguments)
        if len(sys.modules) > loaded:
            depths[1] = max(depths)
        depths[0] -= 1
        return module

    builtins.__import__ = counting_import  # type: ignore[assignment]
    from seqboard_fw.hardware.devices import Devices  # noqa: F401
    from seqboard_fw.runtime.guard import Guard  # noqa: F401
    from seqboard_fw.runtime.loop import Loop  # noqa: F401

    return depths[1]
