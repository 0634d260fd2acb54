"""The one-page guides, as they are committed."""

import re
from itertools import chain

import pytest

from support.catalogues import CATALOGUES
from support.guides import CODES, FOLDER, page_of
from support.player import start

MM = 72 / 25.4
A4, LETTER_HEIGHT, MARGIN = (210 * MM, 297 * MM), 279.4 * MM, 9.9 * MM


def sentences_of(code):
    text = (FOLDER / f"{code}.txt").read_text(encoding="utf-8-sig")
    return dict(re.findall(r"^([\w.]+) *= *(.*)", text, re.M))


def letters(text):
    return re.sub(r"[\s*\[\]]", "", text)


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
