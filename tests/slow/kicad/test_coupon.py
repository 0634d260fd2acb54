"""`make coupon`: the board passes KiCad's checks, and is wired as the firmware's test expects."""

import csv
import re
from pathlib import Path

import pytest

from generator import fab, touch_model
from generator.pico_pins import PIN_NAMES
from seqboard_base.artwork import front
from seqboard_base.artwork.geometry import bounds
from seqboard_base.artwork.styles import BOARD_STYLE
from seqboard_fw.hardware import coupon as wiring
from seqboard_fw.hardware import pins

GUIDE = Path(__file__).parents[3] / "docs" / "coupon.md"


@pytest.fixture(scope="module")
def folder(project, tmp_path_factory):
    """Exporting fails on any finding of ERC or DRC."""
    return fab.export_coupon(tmp_path_factory.mktemp("coupon"))


@pytest.fixture(scope="module")
def coupon(folder, read_board):
    return read_board(folder=folder)


@pytest.fixture(scope="module")
def netlist(folder, read_circuit):
    return read_circuit(folder)


@pytest.fixture(scope="module")
def cells(coupon):
    cards = [part["at"] for part in coupon["footprints"].values() if part["name"][:5] == "Card_"]
    return sorted(cards, key=lambda at: at[::-1])


def test_it_is_at_most_100_mm_square_and_needs_no_rails(coupon):
    left, top, right, bottom = bounds(coupon["edges"][0])
    assert max(right - left, bottom - top) <= 100.001
    soldered = [part for name, part in coupon["footprints"].items() if re.match(r"[RCDU]\d", name)]
    ys = [y for part in soldered for _, y in part["courtyard"][0]]
    assert top + 5 < min(ys) < max(ys) < bottom - 5


def test_its_nine_cells_all_differ():
    looks = {repr((cell.style.ink(0), cell.style.electrode)) for cell in front.coupon().cells}
    assert len(looks) == 9


def test_each_electrode_lies_under_its_cell(netlist, coupon, cells):
    chip = netlist.only("MPR121")
    assert len(cells) == 9
    for pad, centre in enumerate(cells):
        ((_, net),) = netlist.across(chip[f"ELE{pad}"])
        (electrode,) = (name for name, _ in netlist.pins[net] if name[0] == "E")
        assert coupon["footprints"][electrode]["at"] == centre


def test_the_chain_visits_the_cells_in_the_firmwares_order(netlist, coupon, cells):
    ((_, net),) = netlist.across(netlist.only("74AHCT1G125")["Y"])
    visited = []
    while leds := [reference for reference, pin in netlist.pins[net] if pin == "DIN"]:
        visited.append(cells.index(coupon["footprints"][leds[0]]["at"]))
        net = netlist.nets[leds[0]]["DOUT"]
    assert [visited.index(pad) for pad in range(9)] == list(wiring.LED_OF_PAD)


def test_the_guide_wires_the_header_to_the_firmwares_pins(netlist):
    chip = netlist.only("MPR121")
    assert chip["ADDR"] == "GND"
    assert pins.BUTTONS_ADDRESS == 0x5A
    wanted = {
        "VBUS": netlist.only("TPS2051B")["IN"],
        "GND": chip["VSS"],
        f"GP{pins.LED_POWER}": netlist.only("TPS2051B")["EN"],
        f"GP{pins.LED_DATA}": netlist.only("74AHCT1G125")["A"],
        f"GP{pins.PANEL_SDA}": chip["SDA"],
        f"GP{pins.PANEL_SCL}": chip["SCL"],
    }
    names, numbers = (
        re.search(rf"^\| {row} \| (.*) \|$", GUIDE.read_text(encoding="utf-8"), re.M)[1].split(
            " | "
        )
        for row in ("J1", "Pico pin")
    )
    assert [PIN_NAMES[int(number)] for number in numbers] == names
    header = [netlist.nets["J1"][netlist.numbered["J1", str(pin)]] for pin in range(1, 7)]
    assert header == [wanted[name] for name in names]


def test_two_of_its_cells_load_the_chip_as_columns_a_and_j_do(folder, project, netlist):
    pad = touch_model.Pad(BOARD_STYLE.electrode)
    here, there = touch_model.track_lengths(folder), touch_model.track_lengths(project)
    near, far = (pad.idle_pf(here[f"R{1101 + n}"]) for n in (wiring.NEAR_PAD, wiring.FAR_PAD))
    assert netlist.across(netlist.only("MPR121")[f"ELE{wiring.FAR_PAD}"], "C") == [("18p", "GND")]
    assert near == pytest.approx(pad.idle_pf(there["R101"]), rel=0.05)
    assert far + 18 == pytest.approx(pad.idle_pf(there["R110"]), rel=0.05)


def test_its_order_has_the_pcbs_own_chips_and_leds_at_both_of_their_angles(folder):
    bom, placed = (
        list(csv.DictReader((folder.parent / name).read_text(encoding="utf-8").splitlines()))
        for name in ("bom.csv", "placement.csv")
    )
    counts = {line["LCSC Part #"]: line["Quantity"] for line in bom}
    assert (counts["C5149201"], counts["C91322"]) == ("9", "1")
    assert {line["Rotation"] for line in placed if line["Designator"][0] == "D"} == {"0", "180"}
