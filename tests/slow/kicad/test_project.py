"""The checks behind `make hardware-check` can fail, and `make fab` writes a usable order."""

import cmath
import csv
import json
import math
import re
import shutil
import zipfile
from collections import Counter

import pytest
from pypdf import PdfReader

from generator import fab, rails
from generator.project import BOARD, require_clean, stale_files
from seqboard_base.artwork.geometry import bounds
from seqboard_base.errors import Failure


@pytest.fixture
def copy(project, tmp_path):
    return shutil.copytree(project, tmp_path / "a copy", ignore=shutil.ignore_patterns("generator"))


@pytest.fixture(scope="module")
def order(project, tmp_path_factory):
    folder = tmp_path_factory.mktemp("fab")
    fab.export(project, folder)
    return folder


def edit(file, old, new):
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new, 1), encoding="utf-8")


def table(file):
    return list(csv.DictReader(file.read_text(encoding="utf-8").splitlines()))


def test_changed_missing_and_stray_files_are_all_stale(copy):
    edit(copy / BOARD, "(width 0.15)", "(width 0.16)")
    (copy / "power.kicad_sch").unlink()
    (copy / "seqboard.pretty" / "Old.kicad_mod").touch()
    assert stale_files(copy) == ["power.kicad_sch", BOARD, "seqboard.pretty/Old.kicad_mod"]


def test_erc_drc_parity_and_warnings_are_all_reported(copy):
    edit(copy / "seqboard.kicad_sch", "(no_connect ", "(junction ")
    edit(copy / BOARD, '(property "Value" "330"', '(property "Value" "470"')
    edit(copy / BOARD, '(width 0.15) (layer "B.Cu")', '(width 0.1) (layer "F.Cu")')
    edit(copy / BOARD, "(via (at ", '(gr_text "x" (at 102 60) (layer "F.SilkS"))\n(via (at ')
    with pytest.raises(Failure) as failure:
        require_clean(copy)
    kinds = {line.split(":")[0] for line in str(failure.value).splitlines()}
    assert kinds >= {
        "pin_not_connected",
        "footprint_symbol_mismatch",
        "track_width",
        "unconnected_items",
        "silk_edge_clearance",
    }


def test_no_check_is_switched_off_or_excused(project):
    settings = json.dumps(json.loads((project / "seqboard.kicad_pro").read_bytes()))
    rules = (project / "seqboard.kicad_dru").read_text(encoding="utf-8")
    for word in ("severit", "exclusions", "pin_map"):
        assert word not in settings + rules


def test_the_gerbers_hold_every_layer_and_both_drill_files(order):
    with zipfile.ZipFile(order / "gerbers.zip") as archive:
        sizes = {entry.filename: entry.file_size for entry in archive.infolist()}
    endings = ".gtl .gbl .gts .gbs .gto .gbo .gbp .gm1 -PTH.drl -NPTH.drl -job.gbrjob"
    for ending in endings.split():
        (size,) = (size for name, size in sizes.items() if name.endswith(ending))
        assert size > 300


def test_the_gerbers_use_no_aperture_macro(order):
    with zipfile.ZipFile(order / "gerbers.zip") as archive:
        assert not [name for name in archive.namelist() if b"%AM" in archive.read(name)]


def test_every_placed_part_is_on_the_back_and_has_a_part_number(order):
    bom = {
        reference: line
        for line in table(order / "bom.csv")
        for reference in line["Designator"].split(",")
    }
    placed = table(order / "placement.csv")
    assert {part["Designator"] for part in placed} == bom.keys() - {"J1"}
    for part in placed:
        assert bom[part["Designator"]]["Manufacturer Part Number"]
        assert part["Layer"] == "bottom"
        assert 0 < float(part["Mid X"]) < 296
        assert 0 < float(part["Mid Y"]) < 346
    assert bom["D101"]["Quantity"] == "100"
    assert [name for name, line in bom.items() if not line["LCSC Part #"]] == ["A1", "J1"]


def test_the_tables_have_jlcpcbs_columns(order):
    assert list(table(order / "bom.csv")[0])[:4] == [
        "Comment",
        "Designator",
        "Footprint",
        "LCSC Part #",
    ]
    assert list(table(order / "placement.csv")[0]) == [
        "Designator",
        "Mid X",
        "Mid Y",
        "Layer",
        "Rotation",
    ]


@pytest.mark.parametrize(
    ("reference", "library_pin_1", "offset"),
    [
        ("D101", (-2.75, -0.75), 0),
        ("D201", (-2.75, -0.75), 0),
        ("A1", (-9.69, 24.13), 0),
        ("C101", (-0.775, 0), 0),
        ("U1", (-1.1375, 0.95), 270),
        ("U2", (-1.1375, 0.95), 270),
        ("U4", (-2.8625, 3.575), 270),
        ("U100", (-1.45, 0.8), 270),
        ("U1100", (-1.45, 0.8), 270),
    ],
)
def test_a_machine_that_follows_the_placement_file_puts_pin_1_on_its_pad(
    order, pcb, reference, library_pin_1, offset
):
    """It looks at the back, with y up, and turns each part anticlockwise from its zero."""
    (line,) = (line for line in table(order / "placement.csv") if line["Designator"] == reference)
    turn = cmath.rect(1, math.radians(float(line["Rotation"]) - offset))
    part = pcb["footprints"][reference]
    (x, y), (pad_x, pad_y) = part["at"], next(p["at"] for p in part["pads"] if p["number"] == "1")
    assert complex(*library_pin_1) * turn == pytest.approx(complex(x - pad_x, y - pad_y), abs=0.01)


def test_the_rails_hold_the_board_and_keep_every_part_5_mm_from_the_conveyor(copy, read_board, pcb):
    rails.add(copy)
    panel = read_board(folder=copy)
    outline, *holes = panel["edges"]
    left, top, right, bottom = bounds(outline)
    assert (right - left, bottom - top) == pytest.approx((296, 364))
    assert len(holes) == len(pcb["edges"]) - 1 + 10  # one piece, with five slots along each rail
    added = Counter(
        part["name"] for name, part in panel["footprints"].items() if name not in pcb["footprints"]
    )
    assert added == {"MouseBite": 12, "ToolingHole": 4, "Fiducial": 4}
    ys = [y for part in pcb["footprints"].values() for ring in part["courtyard"] for _, y in ring]
    assert top + 5 < min(ys) < max(ys) < bottom - 5


def test_the_gerbers_have_the_rails_and_share_the_placement_files_origin(order):
    with zipfile.ZipFile(order / "gerbers.zip") as archive:
        edges = archive.read("seqboard-Edge_Cuts.gm1").decode()
    corners = [(int(x) / 1e6, int(y) / 1e6) for x, y in re.findall(r"X(-?\d+)Y(-?\d+)", edges)]
    assert bounds(corners) == (0, -9, 296, 355)
    (led,) = (line for line in table(order / "placement.csv") if line["Designator"] == "D101")
    x, y = float(led["Mid X"]), float(led["Mid Y"])
    cut_out = [corner for corner in corners if math.dist(corner, (x, y)) < 5]
    assert bounds(cut_out) == pytest.approx((x - 1.8, y - 1.6, x + 1.8, y + 1.6))


def test_rails_are_refused_for_an_outline_that_was_edited(copy):
    edit(copy / BOARD, "(start 76 29)", "(start 76 28)")
    with pytest.raises(Failure, match="outline"):
        rails.add(copy)


def test_the_pin_1_drawing_names_every_part_with_more_than_two_legs(order, pcb):
    overview, details = (page.extract_text() for page in PdfReader(order / "pin1.pdf").pages)
    placed = {line["Designator"] for line in table(order / "placement.csv")}
    polarised = {name for name in placed if len(pcb["footprints"][name]["pads"]) > 2}
    assert set(re.findall(r"[A-Z]\d+", overview)) == polarised
    assert details.count("1 GND") == 2
    assert "TO BE CHECKED" in details


def test_the_interactive_bom_and_the_step_file_are_written(order):
    assert "pcbdata" in (order / "ibom.html").read_text(encoding="utf-8")
    step = (order / "board.step").read_text(encoding="utf-8")
    assert step.startswith("ISO-10303-21")
    assert "MANIFOLD_SOLID_BREP" in step


def test_the_schematic_pdf_has_every_sheet(order):
    assert len(PdfReader(order / "schematic.pdf").pages) == 14
