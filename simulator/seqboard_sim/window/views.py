"""The two ways to draw a board: enlarged for playing, or as it really is."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from seqboard_base.artwork import front
from seqboard_base.artwork.front import Front
from seqboard_fw.common.words import choice
from seqboard_sim.window.layout import CANVAS
from seqboard_sim.window.painter import Painter
from seqboard_sim.window.real import RealPainter, canvas_for

VIEWS = ("plain", "real")

Size = tuple[int, int]


@dataclass(frozen=True)
class View:
    canvas: Size
    film: Size
    painter: Callable[[Size, tuple[str, ...]], Painter | RealPainter]  # given its lines of help


# In a film of this size, a pixel of the display is two of the picture's.
PLAIN = View(CANVAS, (907, 587), Painter)


def _face_of(build: str) -> Front:
    """A kit has no one size, so its real view is the pcb's."""
    return front.coupon() if build == "coupon" else front.pcb()


def view_named(name: str, build: str) -> View:
    if VIEWS[choice("the view", name, VIEWS)] == "plain":
        return PLAIN
    face = _face_of(build)
    width, height = canvas = canvas_for(face)
    return View(canvas, (2 * width // 3, 2 * height // 3), lambda size, _: RealPainter(face, size))


def window_view_named(name: str, build: str) -> View:
    """As `view_named`, but a real board has the panel beside it."""
    view = view_named(name, build)
    if view is PLAIN:
        return view
    height = view.canvas[1]
    canvas = height * CANVAS[0] // CANVAS[1], height
    return replace(view, canvas=canvas, painter=partial(RealPainter, _face_of(build)))
