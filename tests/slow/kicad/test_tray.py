"""The tray against the board that it holds, as KiCad reads it."""

import pytest
from manifold3d import Manifold

from case import tray
from case.solids import box, discs, flat, merged, prism
from generator.pcb import PAGE_OFFSET
from seqboard_base.artwork.geometry import moved
from support.solids import NOTHING, PLUG, overlap, screw_fits

# How far each part stands from the back, by the first letters of its reference. Others: 2 mm.
HEIGHTS = {"A": 4.0, "J": 4.0}


@pytest.fixture(scope="module")
def whole_tray():
    return sum(tray.case().printed.values(), Manifold())


def in_plan(points):
    return moved(points, (-PAGE_OFFSET[0], -PAGE_OFFSET[1]))


def test_the_board_and_its_parts_clear_the_tray(whole_tray, pcb):
    board = flat(in_plan(pcb["edges"][0]))
    assert overlap(whole_tray, prism(board, tray.BOARD_BOTTOM, tray.BOARD_TOP)) < NOTHING
    parts = {
        name: part for name, part in pcb["footprints"].items() if part["back"] or name[0] == "J"
    }
    assert len(parts) > 380
    for height in {2.0, *HEIGHTS.values()}:
        chosen = (part for name, part in parts.items() if HEIGHTS.get(name[0], 2.0) == height)
        courtyards = merged(flat(in_plan(part["courtyard"][0])) for part in chosen)
        bodies = prism(courtyards, tray.BOARD_BOTTOM - height, tray.BOARD_BOTTOM)
        assert overlap(whole_tray, bodies) < NOTHING


def test_no_pad_is_far_from_something_that_bears_the_board(whole_tray, pcb):
    borne = whole_tray.slice(tray.BOARD_BOTTOM - 0.01).offset(40)
    pads = [part["at"] for part in pcb["footprints"].values() if part["name"].startswith("Touch_")]
    assert (discs(in_plan(pads), 1) - borne).is_empty()


def test_each_mounting_hole_has_its_boss_and_each_tile_two_screws(pcb):
    holes = in_plan(
        part["at"] for part in pcb["footprints"].values() if part["name"] == "MountingHole_M3"
    )
    screws = [
        sum(screw_fits(tile, hole, tray.BOARD_BOTTOM, 6) for hole in holes)
        for tile in tray.case().printed.values()
    ]
    assert sum(screws) == len(holes) == 12
    assert min(screws) >= 2
    assert (tray.plate().shape ^ discs(holes, 3)).is_empty()


def test_a_plug_reaches_the_pcbs_socket_and_cannot_be_knocked_sideways(whole_tray, pcb):
    ((x, y),) = in_plan([pcb["footprints"]["A1"]["at"]])
    axis = tray.BOARD_BOTTOM - 2.3
    way_in = prism(
        box(x - 100, y - PLUG[0] / 2, x - 26.8, y + PLUG[0] / 2),
        axis - PLUG[1] / 2,
        axis + PLUG[1] / 2,
    )
    assert overlap(whole_tray, way_in) < NOTHING
    for knock in ((0, 1.5, 0), (0, -1.5, 0), (0, 0, -1)):
        assert overlap(whole_tray, way_in.translate(knock)) > 50


def test_bootsel_can_be_pressed_through_the_tray(whole_tray, pcb):
    """KiCad's Pico has the button 13.5 mm towards the socket and 3.5 mm towards pin 1."""
    pico = pcb["footprints"]["A1"]
    ((x, y), (_, pin_1_y)) = in_plan(
        [pico["at"], next(p["at"] for p in pico["pads"] if p["number"] == "1")]
    )
    button = x - 13.5, y + (3.5 if pin_1_y > y else -3.5)
    assert overlap(whole_tray, prism(discs([button], 5), -1, tray.BOARD_BOTTOM)) < NOTHING
