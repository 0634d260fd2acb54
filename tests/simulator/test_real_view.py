"""`seqboard sim --view real`, measured from its pictures."""

import numpy as np
import pygame
import pytest
from PIL import Image

from seqboard.cli import main
from seqboard_base.artwork import floorplan, front
from seqboard_sim.circuit import key_named
from seqboard_sim.window.live import LiveWindow
from seqboard_sim.window.real import RealPainter
from seqboard_sim.window.scene import Scene
from support.player import chips, start

DARK, BLANK = ((0, 0, 0),) * 100, bytes(1024)


@pytest.fixture(scope="module")
def painter():
    """At ten pixels a millimetre."""
    return RealPainter(front.pcb(), (3080, 3580))


def pixels(painter, scene):
    return pygame.surfarray.array3d(painter.paint(scene))


def with_e5(colour):
    return Scene((*DARK[:44], colour, *DARK[45:]), BLANK)


def extent(mask):
    """Width and height, and the middle, in pixels."""
    places = np.argwhere(mask)
    return np.ptp(places, axis=0) + 1, (places.min(axis=0) + places.max(axis=0)) / 2


def test_the_board_the_display_and_a_lens_have_their_true_sizes(painter):
    unlit = pixels(painter, Scene(DARK, BLANK))
    assert extent((unlit != unlit[0, 0]).any(axis=2))[0] == pytest.approx([2960, 3460], abs=2)
    display = pixels(painter, Scene(DARK, b"\xff" * 1024)) != unlit
    assert extent(display.any(axis=2))[0] == pytest.approx([218, 109], abs=1)
    size, middle = extent(pixels(painter, with_e5((60, 0, 0)))[..., 0] == 255)
    assert size == pytest.approx([24, 24], abs=2)
    assert middle == pytest.approx(painter.layout.point(floorplan.cell_centre(4, 4)), abs=1)


def test_a_glow_is_as_strong_as_the_datasheet_says(painter):
    x, y = map(round, painter.layout.point(floorplan.cell_centre(4, 4.2)))
    red, green, blue, matched = (
        int(pixels(painter, with_e5(colour))[x, y].max())
        for colour in ((50, 0, 0), (0, 50, 0), (0, 0, 50), (0, 12, 0))
    )
    assert green > red > blue
    assert blue == pytest.approx(matched, abs=3)  # the mask beneath is faintly blue


@pytest.mark.parametrize(
    ("build", "size"), [("pcb", (1232, 1432)), ("kit", (1232, 1432)), ("coupon", (1100, 844))]
)
def test_a_headless_script_takes_its_pictures_in_the_real_view(tmp_path, monkeypatch, build, size):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "script").write_text("screenshot a.png\nfilm b.gif\npress DOWN")
    assert (
        main(["sim", "--headless", "--view", "Real", "--build", build, "--script", "script"]) == 0
    )
    with Image.open("a.png") as still, Image.open("b.gif") as film:
        assert still.size == size
        assert film.width / film.height == pytest.approx(size[0] / size[1], rel=0.01)


def test_a_click_in_the_window_touches_only_a_pads_copper(board, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    start(board, "cards=real first=1")
    board.view = "real"
    frame = LiveWindow(board).frame
    layout = frame.painter.layout
    for place in (floorplan.cell_centre(5, 4.3), floorplan.BUTTONS["OK"]):
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            pygame.event.post(pygame.Event(kind, button=1, pos=layout.point(place)))
    board.wait(600)
    frame.close()
    board.watchers.clear()
    assert chips(board) == {"e6": "b"}
    assert layout.key_at(layout.point(floorplan.cell_centre(5, 4.5))) is None
    assert layout.key_at(layout.point(floorplan.BUTTONS["HINT"])) == key_named("HINT")
