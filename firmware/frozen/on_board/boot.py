"""MicroPython runs a frozen boot.py in place of the board's own, so this one passes it on."""

import sys

search = sys.path[:]
sys.path[:] = [".frozen"]  # so that no file on the board stands in for `os`
import seqboard_image  # type: ignore[import-not-found]  # noqa: E402

sys.path[:] = search
del search
if seqboard_image.is_file("boot.py"):
    execfile("boot.py")  # noqa: F821
