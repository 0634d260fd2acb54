"""`seqboard overlay`, measured from the PDF that it writes."""

import math
from dataclasses import dataclass

import pytest
from pypdf import PdfReader

from seqboard.cli import main
from seqboard_base.artwork import faces as art
from seqboard_fw.sequence.cards import FACE, NO_CARD, card_name, card_named
from seqboard_fw.ui.keys import BUTTON_NAMES

MM = 72 / 25.4
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}


@dataclass
class Mark:
    """One path of straight lines."""

    drawn: list  # as written in the file
    printed: list  # millimetres from the page's top left
    origin: tuple
    solid: bool
    colour: tuple


@pytest.fixture(autouse=True)
def in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def pages(pitch, paper="a4"):
    assert main(["overlay", "--pitch", pitch, "--paper", paper, "-o", "out.pdf"]) == 0
    return PdfReader("out.pdf").pages


def marks(page):
    found, path, colour = [], [], []

    def visit(operator, operands, matrix, _):
        def printed(x, y):
            a, b, c, d, e, f = matrix
            return (a * x + c * y + e) / MM, (page.mediabox.height - b * x - d * y - f) / MM

        if operator == b"rg":
            colour[:] = operands
        elif operator in (b"m", b"l"):
            path.append(tuple(map(float, operands)))
        elif operator in (b"S", b"f", b"f*"):
            on_page = [printed(*point) for point in path]
            found.append(Mark(path[:], on_page, printed(0, 0), operator != b"S", tuple(colour)))
            path.clear()

    page.extract_text(visitor_operand_before=visit)
    return found


def same(path, other):
    return len(path) == len(other) and max(map(math.dist, path, other)) < 0.001


def cards_on(page):
    """Each cell's centre, and the card that its pip and rank strokes spell."""
    faces = {
        name: art.card_face(card_named(name)) for name in map(card_name, set(FACE) - {NO_CARD})
    }
    cells = {}
    for mark in marks(page):
        cells.setdefault(mark.origin, []).append(mark)
    for centre, drawn in cells.items():
        pips = [mark for mark in drawn if mark.solid and len(mark.drawn) > 1]
        if pips and same(pips[0].drawn, art.corner_star()):
            yield centre, "**"
        elif pips:
            strokes = [p for mark in drawn[drawn.index(pips[0]) + 1 : -1] for p in mark.drawn]
            (name,) = (
                name
                for name, face in faces.items()
                if same(face.pip, pips[0].drawn)
                and same([p for s in face.rank for p in s], strokes)
            )
            red, green, _ = pips[0].colour
            assert (red > green) == (name[1] in "HD")
            yield centre, name


@pytest.mark.parametrize(
    ("pitch", "paper", "count"),
    [(8, "a4", 2), (18, "a4", 2), (18.1, "a4", 3), (33.3, "letter", 5), (60, "letter", 17)],
)
def test_the_pages_hold_every_card_once_at_true_scale(pitch, paper, count):
    *tiles, _ = sheets = pages(str(pitch), paper)
    assert len(sheets) == count
    grid = {}
    for page in tiles:
        size = page.mediabox.width / MM, page.mediabox.height / MM
        assert size == pytest.approx(PAPERS[paper], abs=0.01)
        first = page.extract_text().split("Cells ")[1].split()[0]
        cards = list(cards_on(page))
        left, top = min(centre for centre, _ in cards)
        for (x, y), name in cards:
            across, down = round((x - left) / pitch), round((y - top) / pitch)
            assert (x - left, y - top) == pytest.approx((across * pitch, down * pitch), abs=0.01)
            cell = 10 * (int(first[1:]) - 1 + down) + "abcdefghij".index(first[0]) + across
            assert cell not in grid
            grid[cell] = name
    assert grid == {n: "**" if card == NO_CARD else card_name(card) for n, card in enumerate(FACE)}


@pytest.mark.parametrize("paper", PAPERS)
def test_every_page_has_a_100_mm_ruler_and_keeps_off_the_edges(paper):
    width, height = PAPERS[paper]
    for page in pages("26", paper):
        lines = [mark.printed for mark in marks(page)]
        assert max(math.dist(*line) for line in lines if len(line) == 2) == pytest.approx(100)
        assert all(6 < x < width - 6 and 6 < y < height - 6 for line in lines for x, y in line)


def test_the_last_page_numbers_each_button_by_its_electrode():
    text = pages("10")[-1].extract_text()
    assert all(f"{number}: {name}" in text for number, name in enumerate(BUTTON_NAMES))


@pytest.mark.parametrize(
    ("typed", "millimetres"),
    [
        ("16,7", "16.7"),
        (" 16.7 MM ", "16.7"),
        ("2.5cm", "25"),
        ("1in", "25.4"),
        ('.5"', "12.7"),
        ("60/m", "16.67"),
        ("30 LEDs / m", "33.33"),
    ],
)
def test_a_pitch_is_read_as_people_write_it(typed, millimetres, tmp_path, capsys):
    assert main(["overlay", "--pitch", typed, "--paper", "Letter"]) == 0
    (file,) = tmp_path.iterdir()
    assert file.name == f"overlay-{millimetres}mm-letter.pdf"
    assert file.name in capsys.readouterr().out


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        *((text, "is not a pitch") for text in ("", "nan", "inf", "1e1", "10 ft", "9" * 5000)),
        *((text, "outside 8 to 60 mm") for text in ("0", "0/m", "7.9", "61", "144/m")),
    ],
    ids=lambda text: text[:16],
)
def test_a_bad_pitch_is_wrong_usage(typed, cause, tmp_path, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["overlay", "--pitch", typed])
    assert cause in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_a_file_is_replaced_only_on_request(tmp_path, capsys):
    file = tmp_path / "mine.pdf"
    file.write_text("mine")
    command = ["overlay", "--pitch", "10", "-o", str(file)]
    assert main(command) == 1
    assert "--force" in capsys.readouterr().err
    assert file.read_text() == "mine"
    assert main([*command, "--force"]) == 0
    assert len(PdfReader(file).pages) == 2


def test_the_output_may_be_a_folder_that_exists(tmp_path, capsys):
    assert main(["overlay", "--pitch", "10", "-o", str(tmp_path)]) == 0
    assert (tmp_path / "overlay-10mm-a4.pdf").exists()
    assert main(["overlay", "--pitch", "10", "-o", "nowhere/out.pdf"]) == 1
    assert "nowhere" in capsys.readouterr().err
