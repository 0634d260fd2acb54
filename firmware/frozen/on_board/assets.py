"""Takes the place of seqboard_fw/common/assets.py in the image, which has no files.

The assets are constants in flash, which layout.py writes. `BytesIO` reads them where they are. Only
the phones' page is compressed, since it is read so seldom.
"""

from errno import ENOENT
from io import BytesIO

import deflate
from seqboard_assets import FILES  # type: ignore[import-not-found]

_latest = ("", b"")  # a phone asks for one file in many parts


def open_asset(name: str) -> BytesIO:
    global _latest
    for path, content, size in FILES:
        if path == name:
            if size and _latest[0] != name:
                _latest = name, deflate.DeflateIO(BytesIO(content), deflate.ZLIB).read(size)
            return BytesIO(_latest[1] if size else content)
    raise OSError(ENOENT)


def assets_in(folder: str) -> list[str]:
    paths = [file[0].rpartition("/") for file in FILES]
    return [name for parent, _, name in paths if parent == folder]
