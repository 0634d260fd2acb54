"""The script that makes the one-page guides, which needs their font."""

import importlib
import io

import pytest
from pypdf import PdfReader

from seqboard_base.errors import Failure
from support.docs import ROOT
from support.guides import CODES, FOLDER, page_of


@pytest.fixture
def make_pdf(monkeypatch, tmp_path):
    """From a language's text, with one thing in it replaced."""
    monkeypatch.syspath_prepend(ROOT / "docs/scripts")
    page, words, typeset = (
        importlib.import_module(f"guide.{name}") for name in ("page", "words", "typeset")
    )
    if not typeset.FONTS.is_dir():
        pytest.skip("needs DejaVu Sans: install it, or name its folder in SEQBOARD_FONTS")

    def make(code, old="", new=""):
        source = tmp_path / f"{code}.txt"
        text = (FOLDER / source.name).read_text(encoding="utf-8")
        source.write_text(text.replace(old, new), encoding="utf-8")
        return page.make_pdf(words.read_sentences(source), code)

    return make


@pytest.mark.parametrize("code", CODES)
def test_the_script_makes_what_is_committed(make_pdf, code):
    (page,) = PdfReader(io.BytesIO(make_pdf(code))).pages
    assert page.extract_text() == page_of(code).extract_text(), "run `make guides`"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Yes, do it.", "Yes, do it. " * 30, "column of buttons.* too long"),
        ("Yes, do it.", "Yes" * 30, "too long for a line"),
        ("The lights", "The lights " * 5, "too long for its line"),
        ("count for everyone.", "count for everyone. " * 9, "longer than two lines"),
        ("Yes, do it.", "はい", "the font has no"),
        ("{menu.new_game}", "{menu.old_game}", "catalogue has no menu.old_game"),
        ("[BACK]", "[UNDO]", "no button UNDO"),
        ("turn.2 =", "#", "lacks turn.2"),
    ],
)
def test_a_text_that_would_print_wrongly_is_refused(make_pdf, old, new, message):
    with pytest.raises(Failure, match=message):
        make_pdf("en", old, new)
