"""Adds the two rails by which an assembler's machines hold the pcb. They snap off afterwards.

Their sizes follow JLCPCB's guide. They are added to a copy of the board file as it stands.
"""

import re
from itertools import pairwise
from pathlib import Path

from generator import packages, project
from generator.graphics import EDGE, Line
from generator.pcb import Pcb, on_page
from seqboard_base.artwork.floorplan import BOTTOM, CORNER_RADIUS, LEFT, RIGHT, TOP
from seqboard_base.artwork.geometry import closed, rectangle
from seqboard_base.errors import Failure

WIDTH, GAP = 7.0, 2.0
_TAB_WIDTH, _TAB_COUNT = 5.5, 6
_FIDUCIAL_INSET = 3.85  # from the rail's outer edge
_BITE_OFFSET = 0.1  # from the board's edge, to keep clear of its copper
_EDGE_START, _EDGE_END = LEFT + CORNER_RADIUS, RIGHT - CORNER_RADIUS
_LINE = re.compile(
    r"\(gr_line\s+\(start (\S+) (\S+)\)\s+\(end (\S+) (\S+)\)(?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)"
)


def add(folder: Path) -> None:
    """Changes the project in this folder, which must be a copy."""
    file = folder / project.BOARD
    text, rails = file.read_text(encoding="utf-8"), Pcb({}, {}, (LEFT, BOTTOM))
    for name, edge, outward in (("TOP", TOP, -1), ("BOTTOM", BOTTOM, 1)):
        text = _without_edge(text, edge)
        _rail(rails, name, edge, outward)
    project.save_footprints(folder, rails)
    body = text.rstrip().removesuffix(")")
    file.write_text("\n".join([body, *rails.drawings(), ")\n"]), encoding="utf-8")


def _without_edge(text: str, y: float) -> str:
    ends = {on_page((_EDGE_START, y)), on_page((_EDGE_END, y))}
    for line in _LINE.finditer(text):
        x1, y1, x2, y2 = map(float, line.groups())
        if EDGE in line[0] and {(x1, y1), (x2, y2)} == ends:
            return text[: line.start()] + text[line.end() :]
    raise Failure("The board's outline is not the one in floorplan.py, so its rails would not fit.")


def _rail(board: Pcb, name: str, edge: float, outward: int) -> None:
    inner, outer = edge + outward * GAP, edge + outward * (GAP + WIDTH)
    first, last = _EDGE_START + 12, _EDGE_END - 12
    tabs = [first + (last - first) * n / (_TAB_COUNT - 1) for n in range(_TAB_COUNT)]
    half = _TAB_WIDTH / 2
    around = [
        (_EDGE_START, edge),
        *((tabs[0] - half, y) for y in (edge, inner)),
        *((LEFT, y) for y in (inner, outer)),
        *((RIGHT, y) for y in (outer, inner)),
        *((tabs[-1] + half, y) for y in (inner, edge)),
        (_EDGE_END, edge),
    ]
    board.shapes.append(Line(EDGE, around, 0.05))
    for left, right in pairwise(tabs):
        slot = rectangle(left + half, edge, right - half, inner)
        board.shapes.append(Line(EDGE, closed(slot), 0.05))
    for number, x in enumerate(tabs, 1):
        at = x, edge + outward * _BITE_OFFSET
        board.decorate(f"BITE_{name}{number}", packages.MOUSE_BITE, at)
    # The top rail's marks stand further in, so that a board fed in backwards is noticed.
    inset = 16 if outward < 0 else 11
    for number, (side, inward) in enumerate(((LEFT, 1), (RIGHT, -1)), 1):
        hole = side + 5 * inward, (inner + outer) / 2
        board.decorate(f"TOOL_{name}{number}", packages.TOOLING_HOLE, hole)
        mark = side + inset * inward, outer - outward * _FIDUCIAL_INSET
        board.decorate(f"FID_{name}{number}", packages.FIDUCIAL, mark, back=True)
