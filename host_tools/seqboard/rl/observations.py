"""A seat's view as numbers. Nothing here is given a game, so no hidden card can get in."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from seqboard.library.game import View
from seqboard.library.sampled import swap_and_passes
from seqboard.rl.actions import ACTION_COUNT, legal_actions
from seqboard_fw.sequence.board import SIDE_LETTERS
from seqboard_fw.sequence.cards import (
    CARD_COUNT,
    FACE,
    NO_CARD,
    ONE_EYED_JACKS,
    TWO_EYED_JACKS,
    card_name,
)
from seqboard_fw.sequence.lines import five_cells
from seqboard_fw.sequence.options import HAND_SIZES
from seqboard_fw.sequence.piles import PACK_SIZE
from seqboard_fw.sequence.read_notation import read_cell, read_five

Observation = dict[str, NDArray[Any]]

_SIDES = ("own", "next", "third")  # counted from the seat's side, in the order of play
PLANES = (
    *(f"{side}_chips" for side in _SIDES),
    *(f"{side}_locked" for side in _SIDES),
    "corners",
    "open",
    "last_played",
    "held",
    "unseen",
    # The rest have one value in all their cells.
    *(f"{side}_needs" for side in _SIDES),
    "two_eyed_held",
    "one_eyed_held",
    "two_eyed_unseen",
    "one_eyed_unseen",
    "deck",
    "turns_to_wait",
    "has_swapped",
    "passes",
)

_CARDS = {card_name(card): card for card in range(CARD_COUNT)}
_FACES = np.frombuffer(FACE, np.uint8)
_MOST_PLAYERS = max(HAND_SIZES)
_LARGEST_GOAL = 3


def observe(view: View) -> Observation:
    """`observation`, with a plane of 10 by 10 for each of PLANES, and `action_mask`."""
    return observe_with(view, legal_actions(view))


def observe_with(view: View, actions: Iterable[int]) -> Observation:
    values = _chips(view) | _cards(view) | _turn(view)
    planes = np.zeros((100, len(PLANES)), np.float32)
    for name, value in values.items():
        planes[:, PLANES.index(name)] = value
    mask = np.zeros(ACTION_COUNT, np.int8)
    mask[list(actions)] = 1
    return {"observation": planes.reshape(10, 10, len(PLANES)), "action_mask": mask}


def _chips(view: View) -> dict[str, Any]:
    marks = np.frombuffer("".join(view.board).encode(), np.uint8)
    latest = [move.cell for move in view.latest_moves if move.cell][-1:]
    values: dict[str, Any] = {
        "corners": marks == ord("*"),
        "open": marks == ord("."),
        "last_played": _marked(map(read_cell, latest)),
    }
    for later, name in enumerate(_SIDES[: view.sides]):
        side = SIDE_LETTERS[(view.seat - 1 + later) % view.sides]
        fives = list(map(read_five, view.sequences[side]))
        values[f"{name}_chips"] = marks == ord(side)
        values[f"{name}_locked"] = _marked(cell for five in fives for cell in five_cells(five))
        values[f"{name}_needs"] = max(0, view.goal - len(fives)) / _LARGEST_GOAL
    return values


def _marked(cells: Iterable[int]) -> NDArray[np.bool_]:
    plane = np.zeros(100, np.bool_)
    plane[list(cells)] = True
    return plane


def _cards(view: View) -> dict[str, Any]:
    held = _share_of_copies(view.hand)
    unseen = 1 - held - _share_of_copies(view.discards)
    unseen[NO_CARD] = 0
    values = {"held": held[_FACES], "unseen": unseen[_FACES], "deck": view.deck / PACK_SIZE}
    for name, (first, second) in (("two_eyed", TWO_EYED_JACKS), ("one_eyed", ONE_EYED_JACKS)):
        values[f"{name}_held"] = (held[first] + held[second]) / 2
        values[f"{name}_unseen"] = (unseen[first] + unseen[second]) / 2
    return values


def _share_of_copies(cards: list[str]) -> NDArray[np.float64]:
    """By card: 0, a half or 1."""
    return np.bincount(np.array([_CARDS[card] for card in cards], int), minlength=NO_CARD + 1) / 2


def _turn(view: View) -> dict[str, Any]:
    has_swapped, passes = swap_and_passes(view)
    return {
        "turns_to_wait": (view.seat - view.turn) % view.players / _MOST_PLAYERS,
        "has_swapped": has_swapped,
        "passes": passes / view.players,
    }
