"""Touches that people mean."""

from collections.abc import Callable
from functools import partial
from random import Random

from seqboard_dev.people import scenes
from seqboard_dev.people.fingers import (
    FINGER_PF,
    QUICK,
    SHAKY,
    SLOW,
    STEADY,
    Person,
    anyone,
    between,
)
from seqboard_dev.people.scenes import Trial
from seqboard_fw.sequence.cards import cell_name
from seqboard_fw.ui import keys


def _playing(cell: int, scene: scenes.Scene = scenes.TABLE, touches: int = 2) -> Trial:
    return Trial(scene, touches=touches, moves=("@" + cell_name(cell),))


def _move(chance: Random, person: Person, cell: int) -> Trial:
    """The card, and then the card again or OK."""
    trial = _playing(cell)
    left_at = person.touch(chance, trial.contacts, cell, 0)
    second = chance.choice((cell, keys.OK))
    person.touch(chance, trial.contacts, second, left_at + person.pause(chance))
    return trial


def _apart_from(cell: int, others: list[int]) -> list[int]:
    return [other for other in others if not keys.are_neighbours(cell, other)]


def one_finger(person: Person, chance: Random) -> Trial:
    cell, what = chance.choice(scenes.OPEN_CELLS), chance.random()
    if what < 0.7:
        return _move(chance, person, cell)
    if what < 0.9:
        trial, key = _playing(cell, scenes.ONE_TOUCH, 1), cell
    else:
        trial, key = Trial(scenes.BRIGHTNESS, touches=1, brightening=1), keys.OK
    person.touch(chance, trial.contacts, key, 0)
    return trial


def card_held_for_ok(chance: Random) -> Trial:
    person, cell = anyone(chance), chance.choice(scenes.OPEN_CELLS)
    trial = _playing(cell, chance.choice((scenes.TABLE, scenes.ONE_TOUCH)))
    left_at = person.touch(chance, trial.contacts, keys.OK, between(chance, 200, 1500))
    STEADY.touch(chance, trial.contacts, cell, 0, left_at + chance.uniform(-50, 400))
    return trial


def ok_as_the_card_lifts(chance: Random) -> Trial:
    person, cell = chance.choice((QUICK, STEADY, SHAKY)), chance.choice(scenes.OPEN_CELLS)
    trial = _playing(cell)
    left_at = person.touch(chance, trial.contacts, cell, 0, 120)
    person.touch(chance, trial.contacts, keys.OK, left_at + chance.uniform(-30, 70))
    return trial


def thumb_resting(chance: Random) -> Trial:
    """On one pad of the rim or across two, from before the move until after it."""
    cell = chance.choice(scenes.OPEN_CELLS)
    trial, free = _move(chance, anyone(chance), cell), _apart_from(cell, scenes.RIM)
    first = chance.choice(free)
    thumb = [pad for pad in free if keys.are_neighbours(pad, first)][: chance.choice((1, 1, 2))]
    start, end = -between(chance, 300, 3000), trial.contacts.end_ms() + chance.uniform(150, 400)
    for pad in thumb:
        trial.contacts.add(pad, start + chance.uniform(0, 30), end, between(chance, *FINGER_PF))
    return trial


def thumb_landing(chance: Random) -> Trial:
    """In the middle of the move."""
    cell = chance.choice(scenes.OPEN_CELLS)
    trial = _move(chance, anyone(chance), cell)
    pad, end = chance.choice(_apart_from(cell, scenes.RIM)), trial.contacts.end_ms()
    trial.contacts.add(pad, chance.uniform(0, end), end + 400, between(chance, *FINGER_PF))
    return trial


def amid_noise(chance: Random) -> Trial:
    trial = _move(chance, anyone(chance), chance.choice(scenes.OPEN_CELLS))
    start = chance.uniform(0, trial.contacts.end_ms())
    trial.contacts.add(chance.randrange(keys.KEY_COUNT), start, start + chance.uniform(1, 40), 2)
    return trial


def hand_across_pads(chance: Random) -> Trial:
    """The arm comes down on up to five cards of one column, around when HAND does."""
    trial, column = Trial(scenes.TABLE, touches=1, shows_hand=True), chance.randrange(2, 6)
    left_at = STEADY.touch(chance, trial.contacts, keys.HAND, 0, between(chance, 600, 1500))
    for row in range(chance.randint(5, 9), 10):
        start, end = chance.uniform(-400, 0), left_at + chance.uniform(0, 200)
        trial.contacts.add(10 * row + column, start, end, between(chance, *FINGER_PF))
    return trial


# Each kind, and how many of 100 trials it has.
KINDS: dict[str, tuple[Callable[[Random], Trial], int]] = {
    "a quick finger": (partial(one_finger, QUICK), 18),
    "a steady finger": (partial(one_finger, STEADY), 24),
    "a slow finger": (partial(one_finger, SLOW), 8),
    "a shaky finger": (partial(one_finger, SHAKY), 12),
    "the card held while OK is pressed": (card_held_for_ok, 9),
    "OK just as the card lifts": (ok_as_the_card_lifts, 9),
    "a thumb that rests elsewhere": (thumb_resting, 9),
    "a thumb that lands in mid-move": (thumb_landing, 1),
    "noise in mid-move": (amid_noise, 5),
    "HAND across other pads": (hand_across_pads, 5),
}
