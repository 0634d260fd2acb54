"""What a touch on a cell would mean in this turn, as the rules answer it."""

from seqboard_fw.common.errors import Illegal, Refusal
from seqboard_fw.screens.phrases import card_sign
from seqboard_fw.sequence import moves
from seqboard_fw.sequence.cards import FACE, NO_CARD, is_jack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from seqboard_fw.sequence.rules import Rules


def needs_asking(move: int) -> bool:
    """A lift or a jack is never made before the display has said what it is."""
    return moves.kind_of(move) == moves.LIFT or is_jack(moves.card_of(move))


class Preview:
    objection: str | None = None
    is_possible = True  # for some hand, which anyone may be told

    def __init__(self, rules: "Rules", cell: int) -> None:
        self.cell = cell
        self.move = rules.move_on(cell)
        if self.move == moves.NO_MOVE:
            self._find_objection(rules)

    def _find_objection(self, rules: "Rules") -> None:
        """To the plainest play whose card the mover holds, or else to the plainest of all."""
        seat, cell = rules.turn, self.cell
        cards: tuple[int, ...] = (NO_CARD,)
        if rules.options.is_dealt(seat):
            cards = (() if rules.board.has_chip(cell) else (FACE[cell],)) + rules.jacks_for(cell)
        self.is_possible = False
        for card in cards:
            if not rules.objection_in_turn(seat, rules.play_on(cell, card)):
                self.is_possible = True
                break
        hand = rules.hand_of(seat)
        held = [card for card in cards if card in hand]
        self.move = rules.play_on(cell, held[0] if held and self.is_possible else cards[0])
        if held or not self.is_possible:
            self.objection = rules.objection_in_turn(seat, self.move)
        else:
            self.objection = "jack_lacking" if rules.board.has_chip(cell) else "card_lacking"

    def is_on_real_chip(self, rules: "Rules") -> bool:
        """One that may have been misplaced, since the board saw no card."""
        return rules.options.real_cards and rules.board.has_chip(self.cell)

    def refusal(self, rules: "Rules") -> Refusal | None:
        """Worded only when asked for, since a touch's light must not wait for it."""
        if self.objection == "card_lacking":
            return Illegal("card_lacking", card=card_sign(FACE[self.cell]))
        return rules.refusal(self.objection, rules.turn, self.move) if self.objection else None
