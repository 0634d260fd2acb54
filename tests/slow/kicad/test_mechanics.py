"""The committed board's copper and holes: the antenna's room, the screws, and a small finger."""

import math
import os
from pathlib import Path

import pytest
from manifold3d import CrossSection

from generator import touch_model
from generator.touch_model import LIGHT_TOUCH, SMALL_FINGER, Finger, Pad
from seqboard_base.artwork import electrodes
from seqboard_base.artwork.geometry import centred, circle, moved, rectangle
from seqboard_base.artwork.styles import BOARD_STYLE

FOOTPRINTS = Path(os.environ.get("KICAD9_FOOTPRINT_DIR", "/usr/share/kicad/footprints"))
PICO_W = FOOTPRINTS / "Module.pretty" / "RaspberryPi_Pico_W_SMD_HandSolder"
REVIEW = Path(__file__).parents[3] / "docs" / "circuit-review.md"


def area_of(rings):
    return CrossSection.even_odd(rings)


def under_the_pico(pcb, path):
    """From the library's coordinates to the board's, by where pins 1, 20 and 40 lie."""
    pico = pcb["footprints"]["A1"]
    pins = {pad["number"]: complex(*pad["at"]) for pad in pico["pads"]}
    across, along = ((pins[n] - pins["1"]) / abs(pins[n] - pins["1"]) for n in ("40", "20"))
    places = (complex(*pico["at"]) + x * across + y * along for x, y in path)
    return area_of([[(place.real, place.imag) for place in places]])


def test_the_board_is_cut_away_under_a_pico_ws_antenna(pcb):
    antenna = under_the_pico(pcb, moved(centred(14, 9), (0, 21.5)))
    assert (antenna ^ area_of(pcb["edges"])).area() < 0.01


def test_no_copper_lies_where_kicads_pico_w_forbids_it(pcb, read_board):
    zones = read_board(PICO_W)["library"][str(PICO_W)]["zones"]
    pads = [pad["box"] for part in pcb["footprints"].values() for pad in part["pads"]]
    copper = [*pcb["pours"], *(rectangle(*box) for box in pcb["copper"] + pads)]
    for name in ("RF Copper Keep Out", "Antenna Copper Keep Out"):
        zone = under_the_pico(pcb, zones[name])
        assert zone.area() > 90
        assert sum((zone ^ area_of([ring])).area() for ring in copper) < 0.01, name


def test_a_screw_holds_the_board_on_each_side_of_the_usb_socket(pcb):
    left, top, _, bottom = under_the_pico(pcb, moved(centred(8, 1), (0, -26.3))).bounds()
    socket = left, (top + bottom) / 2
    holes = [part["at"] for part in pcb["footprints"].values() if part["name"] == "MountingHole_M3"]
    above, below = sorted(y for x, y in holes if math.dist((x, y), socket) < 25)
    assert above < socket[1] < below


def test_the_model_sums_over_the_copper_that_the_board_has(pcb):
    copper = area_of(pcb["footprints"]["E505"]["pads"][0]["copper"])
    assert Pad(BOARD_STYLE.electrode).area == pytest.approx(copper.area(), rel=0.005)


def test_the_model_gives_a_flat_finger_a_plate_capacitors_value():
    solid, flat = Pad(electrodes.Electrode("Solid", [circle(9, 90)])), Finger(6, 6)
    plate = 0.008854 * 3 * math.pi * 3**2 / 0.17
    assert solid.finger_pf(flat) == pytest.approx(plate, rel=0.01)


def test_a_light_touch_on_the_led_outweighs_a_hovering_hand_only_with_the_tight_hole():
    tight, round_hole = Pad(electrodes.TIGHT), Pad(electrodes.ROUND_HOLE)
    assert tight.finger_pf(LIGHT_TOUCH) > 2 * tight.hand_pf(5)
    assert round_hole.finger_pf(LIGHT_TOUCH) < round_hole.hand_pf(5)


def test_one_threshold_tells_a_small_finger_on_any_led_from_a_hand_over_any_cell(project):
    pad, tracks = Pad(BOARD_STYLE.electrode), touch_model.track_lengths(project)
    idle = [
        pad.idle_pf(tracks[f"R{row}{column:02}"]) for row in range(1, 11) for column in range(1, 11)
    ]
    assert touch_model.counts(pad.finger_pf(SMALL_FINGER), max(idle)) > 40
    assert touch_model.counts(pad.hand_pf(5), min(idle)) < 30


def test_the_circuit_review_has_the_models_tables(project):
    for table in touch_model.tables(project):
        assert table in REVIEW.read_text(encoding="utf-8"), "see `make hardware-touch`"
