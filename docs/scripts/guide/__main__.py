"""Writes a PDF beside each guide's text, and one picture of them all for the docs."""

import io
import shutil
import subprocess
import sys
from pathlib import Path

from PIL import Image

import seqboard  # noqa: F401  (the firmware's modules need it first)
from guide.page import make_pdf
from guide.words import FOLDER, read_sentences
from seqboard_base.errors import Failure

_DOTS_AN_INCH = 60
_GAP = 16


def write_pdf(source: Path) -> Path:
    sentences, target = read_sentences(source), FOLDER / f"guide-{source.stem}.pdf"
    try:
        target.write_bytes(make_pdf(sentences, source.stem))
    except Failure as failure:
        raise Failure(f"{source.name}: {failure}") from None
    print(f"Wrote {target}")
    return target


def write_picture(pdfs: list[Path]) -> None:
    if not shutil.which("pdftoppm"):
        raise Failure("the docs' picture of the guides needs pdftoppm, from poppler")
    render = ["pdftoppm", "-png", "-r", str(_DOTS_AN_INCH)]
    pages = [Image.open(io.BytesIO(subprocess.check_output([*render, pdf]))) for pdf in pdfs]
    width, height = pages[0].size
    whole = Image.new("RGB", (len(pages) * (width + _GAP) + _GAP, height + 2 * _GAP), "#7d8683")
    for place, page in enumerate(pages):
        whole.paste(page, (_GAP + place * (width + _GAP), _GAP))
    whole.save(FOLDER.parent / "images" / "guides.png")


if __name__ == "__main__":
    sources = sorted(FOLDER.glob("*.txt"), key=lambda path: (path.stem != "en", path.stem))
    try:
        write_picture([write_pdf(source) for source in sources])
    except Failure as failure:
        sys.exit(f"guide: {failure}")
