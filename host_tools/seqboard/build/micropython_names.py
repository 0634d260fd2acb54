"""What MicroPython itself has, which the linker must leave as it is."""

import builtins
import io
from functools import cache
from pathlib import Path

# For these, `import` searches the flash for a file first. With a `u` in front it does not.
EXTENSIBLE_MODULES = frozenset(
    {"array", "binascii", "collections", "errno", "hashlib", "heapq", "io", "json", "machine", "os"}
    | {"platform", "random", "re", "select", "socket", "struct", "time"}
)
# Those whose attributes are listed.
MODULES = EXTENSIBLE_MODULES.union(
    {"builtins", "cmath", "deflate", "framebuf", "gc", "math", "micropython", "neopixel"},
    {"network", "rp2", "sys", "uctypes", "vfs"},
)


@cache
def micropython_names() -> frozenset[str]:
    """An attribute of such a name may be one of MicroPython's own objects'."""
    lines = Path(__file__).with_suffix(".txt").read_text("ascii").splitlines()
    listed = {name for line in lines if not line.startswith("#") for name in line.split()}
    return frozenset(listed | set(dir(builtins)) | set(dir(io.BytesIO)))
