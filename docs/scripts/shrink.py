"""Gives each PNG that is named a palette of 256 colours, which makes it about a third the size."""

import sys

from PIL import Image


def shrink(path: str) -> None:
    with Image.open(path) as picture:
        if picture.mode == "P":
            return
        whole = picture.convert("RGB")
    few = whole.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=2, dither=Image.Dither.NONE)
    few.save(path, optimize=True)


if __name__ == "__main__":
    for name in sys.argv[1:]:
        shrink(name)
