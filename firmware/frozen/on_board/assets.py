"""Takes the place of seqboard_fw/common/assets.py in the image, which has no files.

The assets are constants in flash, which layout.py writes. `BytesIO` reads them where they are. Only
the phones' page is compressed, since it is read so seldom.
"""

from errno import ENOENT
from io import BytesIO

import deflate
from micropython import const
from seqboard_assets import FILES  # type: ignore[import-not-found]

from seqboard_fw.common.long_work import between_slices

_SLICE = const(256)  # bytes, which take about 10 ms

_latest = ("", b"")  # a phone asks for one file in many parts


def open_asset(name: str) -> BytesIO:
    global _latest
    for path, content, size in FILES:
        if path == name:
            if size and _latest[0] != name:
                _latest = name, _inflated(content, size)
            return BytesIO(_latest[1] if size else content)
    raise OSError(ENOENT)


def _inflated(content: bytes, size: int) -> bytes:
    stream, whole = deflate.DeflateIO(BytesIO(content), deflate.ZLIB), BytesIO()
    for _ in range(0, size, _SLICE):
        between_slices()
        whole.write(stream.read(_SLICE))
    inflated: bytes = whole.getvalue()
    return inflated


def assets_in(folder: str) -> list[str]:
    paths = [file[0].rpartition("/") for file in FILES]
    return [name for parent, _, name in paths if parent == folder]
