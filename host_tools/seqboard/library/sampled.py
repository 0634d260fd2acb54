"""A game that goes on from what one seat sees, with the unseen cards dealt at random."""

import copy
import pickle
from functools import lru_cache
from random import Random

from seqboard.library.engine import Engine
from seqboard.library.move import pack
from seqboard.library.refusals import AlreadyWorded
from seqboard.library.sight import Sight
from seqboard_fw.common.errors import Illegal
from seqboard_fw.common.rng import Rng
from seqboard_fw.sequence.board import SIDE_LETTERS, Board
from seqboard_fw.sequence.cards import CARD_COUNT, card_name
from seqboard_fw.sequence.options import HAND_SIZES, Options
from seqboard_fw.sequence.piles import Piles
from seqboard_fw.sequence.read_notation import read_card, read_five
from seqboard_fw.sequence.rules import DRAWN

_RESULTS = {None: None, "draw": DRAWN} | {letter: side for side, letter in enumerate(SIDE_LETTERS)}
_TURN_ENDERS = ("place", "lift", "pass")

_options_for = lru_cache(maxsize=64)(Options)
_card_named = lru_cache(maxsize=CARD_COUNT)(read_card)


class SampledEngine(Engine):
    """Its history begins with the moves that the view had. Those cannot be taken back."""

    def __init__(self, view: Sight, seed: int) -> None:
        options = copy.copy(_options_for(" ".join(map("=".join, view.table.items()))))
        options.seed = seed
        super().__init__(options)
        self.board, self.piles = board_in(view), _dealt(view, seed)
        self.hand_sizes = self.piles.hand_counts
        self.history = list(map(pack, view.latest_moves))
        self.turn, self.result = view.turn - 1, _RESULTS[view.result]
        self.may_draw = None if view.may_draw is None else view.may_draw - 1
        self.has_swapped, self.passes = swap_and_passes(view)
        self._inherited = len(self.history)
        self._forgotten = view.move_count - self._inherited
        self._beginning = pickle.dumps(vars(self))

    def move_count(self) -> int:
        return self._forgotten + len(self.history)

    def undo(self, count: int = 1) -> None:
        if count > len(self.history) - self._inherited:
            raise Illegal("no_move_to_undo")
        if count <= self._trail_length:
            super().undo(count)
            return
        kept = self.history[self._inherited : -count]
        vars(self).update(pickle.loads(self._beginning))
        for move in kept:
            self.play(move)


def board_in(view: Sight) -> Board:
    board = Board(view.sides)
    for cell, mark in enumerate("".join(view.board)):
        if mark in SIDE_LETTERS:
            board.place(SIDE_LETTERS.index(mark), cell)
    for letter, fives in view.sequences.items():
        for five in fives:
            board.lock(SIDE_LETTERS.index(letter), read_five(five))
    return board


def swap_and_passes(view: Sight) -> tuple[bool, int]:
    """Whether the mover has swapped, and how many turns in a row were nothing but a pass."""
    kinds = [move.kind for move in view.latest_moves]
    kinds = [kind for kind in kinds if kind == "swap" or kind in _TURN_ENDERS]
    if not kinds and view.move_count > len(view.latest_moves):  # penalties hide the last turn
        has_dead_card = any(map(board_in(view).is_dead, map(_card_named, view.hand)))
        may_swap = any(move.kind == "swap" for move in view.legal_moves)
        return view.seat == view.turn and has_dead_card and not may_swap, 0
    has_swapped, passes = False, 0
    for kind in kinds:
        if kind != "swap":
            passes = passes + 1 if kind == "pass" and not has_swapped else 0
        has_swapped = kind == "swap"
    return has_swapped, passes


def _dealt(view: Sight, seed: int) -> Piles:
    hand, discards = list(map(_card_named, view.hand)), list(map(_card_named, view.discards))
    hidden = view.deck + sum(view.hand_sizes) - view.hand_sizes[view.seat - 1]
    unseen = _all_but(hand + discards) if hidden or hand or discards else []  # else all are real
    if len(unseen) != hidden or len(hand) != view.hand_sizes[view.seat - 1]:
        raise AlreadyWorded("view_changed", "No game fits this view: its cards have been changed")
    Random(seed).shuffle(unseen)
    piles = Piles(view.players, HAND_SIZES[view.players], Rng(seed))
    for seat, size in enumerate(view.hand_sizes):
        for card in hand if seat == view.seat - 1 else [unseen.pop() for _ in range(size)]:
            piles.give(seat, card)
    for card in discards:
        piles.add_discard(card)
    piles.stack(bytes(unseen))
    return piles


def _all_but(seen: list[int]) -> list[int]:
    copies = [2] * CARD_COUNT
    for card in seen:
        copies[card] -= 1
        if copies[card] < 0:
            raise Illegal("third_copy", card=card_name(card))
    return [card for card, count in enumerate(copies) for _ in range(count)]
