"""The one-page guides: as they are committed, and as their script makes them."""

import importlib
import io
import re
from itertools import chain

import pytest
from pypdf import PdfReader

from seqboard_base.errors import Failure
from support.catalogues import CATALOGUES
from support.docs import ROOT
from support.player import start

FOLDER = ROOT / "docs/guide"
CODES = sorted(path.stem for path in FOLDER.glob("*.txt"))
MM = 72 / 25.4
A4, LETTER_HEIGHT, MARGIN = (210 * MM, 297 * MM), 279.4 * MM, 9.9 * MM


def sentences_of(code):
    text = (FOLDER / f"{code}.txt").read_text(encoding="utf-8-sig")
    return dict(re.findall(r"^([\w.]+) *= *(.*)", text, re.M))


def letters(text):
    return re.sub(r"[\s*\[\]]", "", text)


def page_of(code):
    (page,) = PdfReader(FOLDER / f"guide-{code}.pdf").pages
    return page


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


def test_the_released_languages_have_one():
    assert {"en", "da", "cs"} <= set(CODES)


@pytest.mark.parametrize("code", CODES)
def test_it_is_one_page_of_a4_in_large_type_that_letter_paper_holds_too(code):
    page, runs = page_of(code), []
    assert (page.mediabox.width, page.mediabox.height) == pytest.approx(A4)

    def note(text, matrix, _, __, size):
        if text.strip():
            runs.append((matrix[4], matrix[5], size * matrix[3], text.strip()))

    page.extract_text(visitor_text=note)
    assert len(runs) > 100
    for x, y, points, text in runs:
        assert MARGIN < x < A4[0] - MARGIN, text
        assert abs(y - A4[1] / 2) < LETTER_HEIGHT / 2 - MARGIN, text
        assert points > 11.9 or text.startswith("seqboard"), text


@pytest.mark.parametrize("code", CODES)
def test_it_has_every_letter_of_its_text_and_of_the_boards_present_words(code):
    printed = letters(page_of(code).extract_text())
    for sentence in sentences_of(code).values():
        worded = re.sub(r"\{(.*?)\}", lambda key: CATALOGUES[code][key[1]], sentence)
        assert letters(worded) in printed, "run `make guides`"


@pytest.mark.parametrize("code", CODES)
def test_each_entry_that_it_names_is_under_menu(board, code):
    board.send(f"config language={code}")
    start(board, "cards=real first=1")
    board.send("play @b1")
    board.press("MENU")
    shown = set()
    for _ in range(20):
        board.press("DOWN")
        shown |= {line[1:].strip() for line in board.screen() if line.startswith("▶")}
    named = set(chain(*(re.findall(r"\{(.*?)\}", each) for each in sentences_of(code).values())))
    assert len(named) >= 5
    assert {CATALOGUES[code][key] for key in named} <= shown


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
