"""Things larger than a fingertip, and the pads of the pcb that they cover. In millimetres."""

import math
from dataclasses import dataclass
from random import Random

from seqboard_base.artwork import floorplan
from seqboard_dev.people.contacts import Contacts
from seqboard_dev.people.fingers import between
from seqboard_fw.ui import keys

PLACES = [complex(*floorplan.cell_centre(*divmod(cell, 10))) for cell in range(keys.FIRST_BUTTON)]
PLACES += [complex(*floorplan.BUTTONS[name]) for name in keys.BUTTON_NAMES]
BODY_PF = (1.2, 8.0)  # through a sleeve, up to bare skin on a whole pad
_REACH = 6  # how far from a pad's middle something may end and still set it off
_UNEVEN = 4  # cloth and skin have no clean edge


@dataclass(frozen=True)
class Patch:
    """A strip with round ends. With no length, a disc."""

    middle: complex
    heading: complex  # of size 1
    length: float
    width: float

    def spans(self, chance: Random) -> dict[int, tuple[float, float]]:
        """For each pad in its lane: how far the patch must move to reach it, and to clear it."""
        spans = {}
        for key, place in enumerate(PLACES):
            offset = (place - self.middle) / self.heading
            radius = self.width / 2 + _REACH + chance.uniform(-_UNEVEN, _UNEVEN)
            if abs(offset.imag) < radius:
                half = self.length / 2 + math.sqrt(radius**2 - offset.imag**2)
                spans[key] = (offset.real - half, offset.real + half)
        return spans

    def covered(self, chance: Random) -> list[int]:
        return [key for key, (first, last) in self.spans(chance).items() if first < 0 < last]


def patch(chance: Random, length: tuple[int, int], width: tuple[int, int]) -> Patch:
    """At any angle, with its middle somewhere between b2 and i9."""
    near, far = PLACES[11], PLACES[88]
    middle = complex(chance.uniform(near.real, far.real), chance.uniform(near.imag, far.imag))
    angle = chance.uniform(0, math.tau)
    heading = complex(math.cos(angle), math.sin(angle))
    return Patch(middle, heading, chance.uniform(*length), chance.uniform(*width))


def lay_down(
    chance: Random, contacts: Contacts, pads: list[int], rolling_ms: float, staying_ms: float
) -> None:
    """The pads go down one by one within `rolling_ms`, and come up likewise."""
    for key in pads:
        end_ms = rolling_ms + staying_ms + chance.uniform(0, rolling_ms)
        contacts.add(key, chance.uniform(0, rolling_ms), end_ms, between(chance, *BODY_PF))
