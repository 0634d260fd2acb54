"""Takes the place of seqboard_fw/common/assets.py in the image, which has no files."""

import io
from errno import ENOENT

# layout.py fills these in. Unlike a dict, a tuple of names and contents stays in flash.
ENDINGS: tuple[str, ...] = ()
_FILES: tuple[tuple[str, bytes], ...] = ()


def open_asset(name: str) -> io.BytesIO:
    for known, content in _FILES:
        if known == name:
            return io.BytesIO(content)  # which copies nothing
    raise OSError(ENOENT)


def assets_in(folder: str) -> list[str]:
    paths = [name.rpartition("/") for name, _ in _FILES]
    return [name for parent, _, name in paths if parent == folder]
