"""How different people touch a pad. The ranges are assumptions: no person was measured."""

import math
from dataclasses import dataclass
from random import Random

from seqboard_dev.people.contacts import Contacts

FINGER_PF = (1.45, 6.7)  # from a light touch to an adult's, as docs/circuit-review.md calculates
_BOUNCE_MS = (5, 45)
_BOUNCE_CONTACT_MS = (10, 40)


def between(chance: Random, least: float, most: float) -> float:
    """Even on a logarithmic scale, as times and sizes tend to be."""
    return math.exp(chance.uniform(math.log(least), math.log(most)))


@dataclass(frozen=True)
class Person:
    down_ms: tuple[int, int]
    pause_ms: tuple[int, int]  # between two touches
    most_bounces: int = 0  # on landing, and again on lifting

    def touch(
        self, chance: Random, contacts: Contacts, key: int, start_ms: float, until_ms: float = 0
    ) -> float:
        """Stays down at least until `until_ms`. Returns when the finger has left."""
        strength, now = between(chance, *FINGER_PF), start_ms
        for _ in range(chance.randint(0, self.most_bounces)):
            end = now + chance.uniform(*_BOUNCE_CONTACT_MS)
            contacts.add(key, now, end, strength)
            now = end + chance.uniform(*_BOUNCE_MS)
        end = max(now + between(chance, *self.down_ms), until_ms)
        contacts.add(key, now, end, strength)
        for _ in range(chance.randint(0, self.most_bounces)):
            now = end + chance.uniform(*_BOUNCE_MS)
            end = now + chance.uniform(*_BOUNCE_CONTACT_MS)
            contacts.add(key, now, end, strength)
        return end

    def pause(self, chance: Random) -> float:
        return between(chance, *self.pause_ms)


QUICK = Person((60, 120), (90, 300))
STEADY = Person((100, 400), (200, 700))
SLOW = Person((500, 4000), (400, 1000))
SHAKY = Person((120, 700), (250, 800), most_bounces=2)


def anyone(chance: Random) -> Person:
    return chance.choices((QUICK, STEADY, SLOW, SHAKY), (3, 4, 1, 2))[0]
