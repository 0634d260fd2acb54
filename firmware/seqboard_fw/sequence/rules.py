"""What may be played. Legality is written here and nowhere else.

An *objection* is the code of a refusal, or None for a legal move. For a placing or a lift,
finding one allocates nothing, so whatever lists, previews or weighs moves can ask about each.
"""

from micropython import const

from seqboard_fw.common.errors import Illegal, Malformed, Refusal
from seqboard_fw.common.long_work import between_slices
from seqboard_fw.sequence import moves
from seqboard_fw.sequence.board import CORNER, OPEN, Board
from seqboard_fw.sequence.cards import (
    CELL_COUNT,
    CELLS_OF,
    FACE,
    NO_CARD,
    ONE_EYED_JACKS,
    TWO_EYED_JACKS,
    card_name,
    cell_name,
    is_jack,
    is_one_eyed,
    is_two_eyed,
)
from seqboard_fw.sequence.write_notation import five_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from seqboard_fw.sequence.options import Options

DRAWN = const(3)  # the result of a game that no side has won
MOVE_LIMIT = const(4000)  # keeps the move list within 16 KB; a usual game has under 100


class Rules:
    """The base of `Game` and of `View`: a rule can read only what both of them have."""

    options: "Options"
    board: Board
    history: list[int]  # a view has only the latest moves
    hand_sizes: bytearray
    turn: int
    may_draw: int | None  # with manual drawing, the seat that has yet to
    has_swapped: bool  # in this turn
    result: int | None  # a side, or DRAWN

    def move_count(self) -> int:
        raise NotImplementedError

    def hand_of(self, seat: int) -> bytes:
        """Empty with real cards."""
        raise NotImplementedError

    def holds(self, seat: int, card: int) -> bool:
        raise NotImplementedError

    def side_to_move(self) -> int:
        return self.options.side_of(self.turn)

    def can_go_on(self) -> bool:
        return self.result is None and self.move_count() < MOVE_LIMIT

    def computer_may_draw(self) -> bool:
        return self.may_draw is not None and self.options.is_computer(self.may_draw)

    def person_may_draw(self) -> bool:
        return self.may_draw is not None and not self.computer_may_draw()

    def is_persons_turn(self) -> bool:
        return self.can_go_on() and not self.options.is_computer(self.turn)

    def seats_to_penalise(self, side: int) -> list[int]:
        """The side's seats that hold cards which the board knows."""
        return [seat for seat in self.options.seats_of(side) if self.hand_sizes[seat]]

    # Legality.

    def objection(self, seat: int, move: int) -> str | None:
        """Whether it is the seat's turn comes first, so that no answer tells of another's hand."""
        kind = moves.kind_of(move)
        if not self.can_go_on():
            return "too_long" if self.result is None else "game_over"
        if kind == moves.PENALTY:
            return self._objection_to_penalty(seat, move)
        if kind == moves.DRAW:
            if self.may_draw is None:
                return "no_draw"
            return None if seat == self.may_draw else "not_own_draw"
        if seat != self.turn:
            return "out_of_turn"
        cause = None if kind == moves.PASS else self._objection_to_card(seat, moves.card_of(move))
        return cause or self.objection_in_turn(seat, move)

    def objection_in_turn(self, seat: int, move: int) -> str | None:
        """To a placing, lift, swap or pass, were it the seat's turn and the card in its hand."""
        kind, card = moves.kind_of(move), moves.card_of(move)
        if kind == moves.PLACE:
            return self._objection_to_placing(self.options.side_of(seat), card, move)
        if kind == moves.LIFT:
            return self._objection_to_lift(self.options.side_of(seat), card, moves.cell_of(move))
        if kind == moves.SWAP:
            if not self.board.is_dead(card):
                return "not_dead"
            return "second_swap" if self.has_swapped else None
        return self._objection_to_pass(seat)

    def _objection_to_pass(self, seat: int) -> str | None:
        for card in self.hand_of(seat):
            if self.has_play(seat, card):
                return "must_play"
        return None

    def _objection_to_card(self, seat: int, card: int) -> str | None:
        if not self.options.is_dealt(seat):
            return None if card == NO_CARD else "real_card_named"
        if card == NO_CARD:
            return "no_card_named"
        return None if self.holds(seat, card) else "not_held"

    def _objection_to_placing(self, side: int, card: int, move: int) -> str | None:
        cell = moves.cell_of(move)
        holder = self.board.holder(cell)
        if is_one_eyed(card):
            return "cannot_place"
        if holder == CORNER:
            return "corner_is_free"
        if holder != OPEN:
            return "cell_taken"
        if not self.board.chips_left[side]:
            return "no_chips"
        if card != NO_CARD and card != FACE[cell] and not is_two_eyed(card):
            return "wrong_card"
        return self._objection_to_fives(side, move) if moves.names_fives(move) else None

    def _objection_to_fives(self, side: int, move: int) -> str | None:
        choices = self.board.lock_choices(side, moves.cell_of(move))
        if move in [moves.locking(move, fives) for fives in choices]:
            return None
        return "wrong_fives" if choices[0] else "no_sequence"

    def _objection_to_lift(self, side: int, card: int, cell: int) -> str | None:
        holder = self.board.holder(cell)
        if card != NO_CARD and not is_one_eyed(card):
            return "cannot_lift"
        if holder == CORNER:
            return "corner_stays"
        if holder == OPEN:
            return "cell_open"
        if self.board.is_locked(cell):
            return "chip_locked"
        return "own_chip" if self.options.lift_opponents_only and holder == side else None

    def _objection_to_penalty(self, seat: int, move: int) -> str | None:
        side, cards = moves.penalised_side(move), moves.cards_given_up(move)
        if side >= self.options.sides:
            return "no_such_side"
        if side != self.options.side_of(seat):
            return "not_own_penalty"
        members = self.seats_to_penalise(side)
        if len(cards) != len(members) and (cards or not self.options.real_cards):
            return "penalty_count"
        return "not_held" if self._first_lacking(move) else None

    def _first_lacking(self, penalty: int) -> tuple[int, int] | None:
        """A seat, and the card that the penalty names for it though it holds none."""
        members = self.seats_to_penalise(moves.penalised_side(penalty))
        for seat, card in zip(members, moves.cards_given_up(penalty)):
            if not self.holds(seat, card):
                return seat, card
        return None

    def check(self, seat: int, move: int) -> None:
        """Raises the refusal that this move would meet."""
        if not moves.is_move(move):
            raise Malformed("not_a_move", text=move)
        if code := self.objection(seat, move):
            raise self.refusal(code, seat, move)

    def refusal(self, code: str, seat: int, move: int) -> Refusal:
        """An objection, with the values that its sentence may use."""
        card, cell = moves.card_of(move), moves.cell_of(move)
        values: dict[str, object] = {"turn": self.turn + 1}
        if moves.kind_of(move) == moves.PENALTY:
            values["count"] = len(self.seats_to_penalise(moves.penalised_side(move)))
            lacking = self._first_lacking(move) if code == "not_held" else None
            seat, card = lacking or (seat, NO_CARD)
        if moves.has_cell(move):
            values["cell"] = cell_name(cell)
        if moves.kind_of(move) not in (moves.PASS, moves.DRAW) and card != NO_CARD:
            values["card"] = card_name(card)
        if code == "wrong_card":
            values["face"] = card_name(FACE[cell])
        elif code == "wrong_fives":
            fives = self.board.lock_choices(self.options.side_of(seat), cell)[0]
            values.update(count=len(fives), fives=",".join([five_name(five) for five in fives]))
        elif code == "too_long":
            values["limit"] = MOVE_LIMIT
        return Illegal(code, seat=seat + 1, **values)

    # Listing moves. These only propose: each candidate is put to the rules above.

    def plays_with(self, seat: int, card: int) -> "Iterator[int]":
        """The seat's plays of `card`, were it its turn. `NO_CARD` stands for any real card."""
        is_plain = card != NO_CARD and not is_jack(card)
        lifts, places = not is_plain and not is_two_eyed(card), not is_one_eyed(card)
        for cell in CELLS_OF[2 * card : 2 * card + 2] if is_plain else range(CELL_COUNT):
            if lifts if self.board.has_chip(cell) else places:
                move = self.play_on(cell, card)
                if not self.objection_in_turn(seat, move):
                    yield move

    def has_play(self, seat: int, card: int) -> bool:
        return any(True for _ in self.plays_with(seat, card))

    def play_on(self, cell: int, card: int) -> int:
        """A lift if the cell has a chip, and else a placing. It may not be legal."""
        return moves.lift(cell, card) if self.board.has_chip(cell) else moves.place(cell, card)

    def jacks_for(self, cell: int) -> tuple[int, int]:
        return ONE_EYED_JACKS if self.board.has_chip(cell) else TWO_EYED_JACKS

    def move_on(self, cell: int) -> int:
        """The mover's legal play on a cell, or `NO_MOVE`. It spends a jack only if it must."""
        if not self.options.is_dealt(self.turn):
            return self._if_legal(self.play_on(cell, NO_CARD))
        move, hand = moves.NO_MOVE, self.hand_of(self.turn)
        if FACE[cell] in hand:
            move = self._if_legal(self.play_on(cell, FACE[cell]))
        for jack in self.jacks_for(cell):
            if move == moves.NO_MOVE and jack in hand:
                move = self._if_legal(self.play_on(cell, jack))
        return move

    def _if_legal(self, move: int) -> int:
        return moves.NO_MOVE if self.objection_in_turn(self.turn, move) else move

    def fives_to_choose(self, move: int) -> list[list[int]]:
        """The fives that the mover must choose among. Empty if there is no choice, or it wins."""
        if moves.kind_of(move) != moves.PLACE or moves.names_fives(move):
            return []
        side = self.side_to_move()
        choices = self.board.lock_choices(side, moves.cell_of(move))
        wins = len(self.board.sequences[side]) + len(choices[0]) >= self.options.goal
        return choices if len(choices) > 1 and not wins else []

    def swappable_cards(self) -> list[int]:
        """The mover's."""
        seat = self.turn
        dead = {card for card in self.hand_of(seat) if self.board.is_dead(card)}
        return sorted([card for card in dead if not self.objection_in_turn(seat, moves.swap(card))])

    def moves_of(self, seat: int) -> list[int]:
        """Each move that the seat may make now, without a choice of fives or a penalty."""
        legal: list[int] = []
        if seat == self.turn and self.can_go_on():
            is_dealt = self.options.is_dealt(seat)
            for card in sorted(set(self.hand_of(seat))) if is_dealt else [NO_CARD]:
                between_slices()
                legal.extend(self.plays_with(seat, card))
            legal += [moves.swap(card) for card in self.swappable_cards()]
        return legal + [move for move in (moves.PASS, moves.DRAW) if not self.objection(seat, move)]

    def legal_or_first(self, seat: int, move: int) -> int:
        """The move if it is legal, or else the seat's first that is, should it have any."""
        if moves.is_move(move) and not self.objection(seat, move):
            return move
        return (self.moves_of(seat) or [move])[0]
