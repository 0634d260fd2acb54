"""The committed one-page guides."""

from pypdf import PdfReader

from support.docs import ROOT

FOLDER = ROOT / "docs/guide"
CODES = sorted(path.stem for path in FOLDER.glob("*.txt"))


def page_of(code):
    (page,) = PdfReader(FOLDER / f"guide-{code}.pdf").pages
    return page
