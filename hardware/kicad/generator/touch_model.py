"""What a finger and a hand do to each pad's reading. docs/circuit-review.md explains the model."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

from generator import kicad, naming, project
from seqboard_base.artwork import electrodes
from seqboard_base.artwork.electrodes import Electrode
from seqboard_base.artwork.floorplan import BUTTON_RADIUS
from seqboard_base.artwork.geometry import circle, moved
from seqboard_base.artwork.styles import BOARD_STYLE
from seqboard_fw.sequence.cards import COLUMNS
from seqboard_fw.ui.keys import BUTTON_NAMES

FILM, ACRYLIC = 0.15, 1.0  # millimetres

_TUNED_READING = 724
_VACUUM = 0.008854  # pF for a square millimetre, one millimetre away
_MASK, _COVER_PERMITTIVITY = 0.02, 3.0
_CORE, _CORE_PERMITTIVITY = 1.51, 4.5
_EDGE_PF_PER_MM, _TRACK_PF_PER_MM, _PIN_PF = 0.03, 0.08, 5.0
_STEP = 0.01  # of the grid that the copper is summed on


@dataclass(frozen=True)
class Finger:
    """A grounded ball, flattened where it touches."""

    width: float
    contact: float  # the flat's diameter


LIGHT_TOUCH, SMALL_FINGER, ADULT_FINGER = Finger(10, 5), Finger(10, 6), Finger(15, 8)


class Pad:
    def __init__(self, electrode: Electrode, edge: float = 4 * electrodes.SIZE) -> None:
        """`edge` is the length that faces the ground around it."""
        reach = round(electrodes.SIZE / 2 / _STEP)
        picture = Image.new("1", (2 * reach + 1, 2 * reach + 1))
        for piece in electrode.copper:
            ImageDraw.Draw(picture).polygon(moved(piece, (reach, reach), 1 / _STEP), 1)
        ys, xs = np.nonzero(np.asarray(picture))
        self._radii = _STEP * np.hypot(xs - reach, ys - reach)  # of each square of copper
        self.area = len(self._radii) * _STEP**2
        self._edge = edge

    def finger_pf(self, finger: Finger, cover: float = FILM) -> float:
        """With the finger on the pad's very middle."""
        ball, flat = finger.width / 2, finger.contact / 2
        radii = self._radii[self._radii < ball]
        air = np.maximum(0, math.sqrt(ball**2 - flat**2) - np.sqrt(ball**2 - radii**2))
        return float(np.sum(_VACUUM * _STEP**2 / (air + (cover + _MASK) / _COVER_PERMITTIVITY)))

    def hand_pf(self, height: float) -> float:
        return _VACUUM * self.area / height

    def idle_pf(self, track: float) -> float:
        behind = _VACUUM * _CORE_PERMITTIVITY * self.area / _CORE
        return behind + _EDGE_PF_PER_MM * self._edge + _TRACK_PF_PER_MM * track + _PIN_PF


def counts(added_pf: float, idle_pf: float) -> int:
    """How far the reading falls."""
    return round(_TUNED_READING * added_pf / (idle_pf + added_pf))


def track_lengths(folder: Path) -> dict[str, float]:
    """From the touch chip to each series resistor, by the resistor's reference."""
    _, fitted = kicad.read_parts(folder / project.BOARD)
    return {part.reference: part.track for part in fitted}


def tables(folder: Path) -> tuple[str, str]:
    """In Markdown: each electrode's capacitances, and each pad's readings on the pcb."""
    return _electrodes_table(), _pads_table(track_lengths(folder))


def _electrodes_table() -> str:
    rows = []
    for name, electrode in (
        ("Copper up to the cut-out (the pcb)", electrodes.TIGHT),
        ("Round 5.4 mm hole (`pip`)", electrodes.ROUND_HOLE),
        ("`halo`", electrodes.HALO),
        ("`wide`", electrodes.WIDE_HALO),
    ):
        pad = Pad(electrode)
        added = [pad.finger_pf(finger) for finger in (LIGHT_TOUCH, SMALL_FINGER, ADULT_FINGER)]
        added += [pad.finger_pf(SMALL_FINGER, ACRYLIC), pad.hand_pf(3), pad.hand_pf(5)]
        rows.append([name, *(f"{pf:.2f}" for pf in added)])
    head = "Electrode|Light touch|Small finger|Adult|Small finger, acrylic|Hand, 3 mm|Hand, 5 mm"
    return _table(head, rows)


def _pads_table(tracks: dict[str, float]) -> str:
    cell = Pad(BOARD_STYLE.electrode)
    button = Pad(Electrode("Button", [circle(BUTTON_RADIUS)]), math.tau * BUTTON_RADIUS)
    pads = [(f"Column {letter}", cell, 0, n) for n, letter in enumerate(COLUMNS)]
    pads += [(name, button, naming.BUTTON_ROW, n) for n, name in enumerate(BUTTON_NAMES)]
    rows = []
    for name, pad, row, number in pads:
        track = tracks[naming.in_cell("R", row, number)]
        idle = pad.idle_pf(track)
        added = [pad.finger_pf(finger) for finger in (LIGHT_TOUCH, SMALL_FINGER, ADULT_FINGER)]
        readings = (str(counts(pf, idle)) for pf in [*added, pad.hand_pf(3), pad.hand_pf(5)])
        rows.append([name, f"{track:.0f}", f"{idle:.1f}", *readings])
    return _table("Pad|Track, mm|C, pF|Light touch|Small finger|Adult|Hand, 3 mm|Hand, 5 mm", rows)


def _table(head: str, rows: Iterable[list[str]]) -> str:
    names = head.split("|")
    header, *body = (f"| {' | '.join(row)} |" for row in [names, *rows])
    return "\n".join([header, "|---" * len(names) + "|", *body])
