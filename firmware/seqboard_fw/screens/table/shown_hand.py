"""Whose cards the shared display may show, and so which view it is drawn from."""

from micropython import const

from seqboard_fw.sequence import moves

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from seqboard_fw.sequence.game import Game
    from seqboard_fw.sequence.view import View

_LONGEST_LOOK_MS = const(30_000)  # a stuck HAND pad must not leave a hand on show
_GLANCE_MS = const(2500)  # for HAND that is held on through one's own move
_NEW_CARD_MS = const(8000)  # after a move, in which HAND shows the card that it drew


class ShownHand:
    def __init__(self, game: "Game", has_phone: "Callable[[int], bool]") -> None:
        self._game = game
        self._has_phone = has_phone
        self.lone_seat = game.options.lone_seat()
        self.looker: int | None = None  # the seat for which HAND is being held
        self.drawer: int | None = None  # the person who has just drawn, for a while
        self.new_card: int | None = None  # theirs, while that is all that HAND shows
        self.is_handed_over = not game.history  # the mover has said that they are at the display
        self._is_held = False
        self._look_ms = self._drawer_ms = 0
        self._follow_turn()

    def follow_game(self, before: "View") -> None:
        game, drawer = self._game, self._who_drew(before)
        is_new_turn = game.turn != before.turn
        if drawer is not None or game.move_count() < before.move_count():
            # After a late draw by hand, nobody knows which of two people will press HAND next.
            is_late = self.is_handed_over and not is_new_turn
            self.drawer, self._drawer_ms = None if is_late else drawer, _NEW_CARD_MS
        if drawer is not None or is_new_turn:
            self.is_handed_over = self._is_held = False
        if self.looker != game.turn:
            self._look_ms = min(self._look_ms, _GLANCE_MS)
        self._follow_turn()

    def _who_drew(self, before: "View") -> int | None:
        game, options = self._game, self._game.options
        is_one_move = game.move_count() == before.move_count() + 1
        if not is_one_move or self.lone_seat is not None or options.real_cards:
            return None
        has_played = moves.has_cell(game.history[-1]) and not options.manual_draw
        seat = before.turn if has_played else None
        if game.history[-1] == moves.DRAW:
            seat = before.may_draw
        if seat is None or options.is_computer(seat):
            return None
        # A phone shows its own new card, and whoever holds HAND next is someone else.
        return None if self._has_phone(seat) else seat

    def _follow_turn(self) -> None:
        game = self._game
        # The seat whose cells are lit. Else nothing on the grid and no arrow may give a hand away.
        self.open_seat = game.turn if game.options.plays_openly(game.turn) else self.lone_seat
        self.is_secret = self.open_seat is None and not game.options.real_cards
        if self.open_seat is not None:  # HAND is theirs at once, with no OK first
            self.drawer = self.new_card = None
            self.looker = self.looker if self.looker == self.open_seat else None
        self._update_view()

    def _update_view(self) -> None:
        game, seat = self._game, self.open_seat
        if self.looker is not None and self.new_card is None:
            seat = self.looker
        elif seat is None and game.options.real_cards and game.is_persons_turn():
            seat = game.turn  # the board knows none of their cards
        self.view = game.view(seat)

    def awaits_handover(self) -> bool:
        return self.is_secret and not self.is_handed_over and self._game.is_persons_turn()

    def hand_over(self) -> None:
        if self.looker is None:  # or the last mover has yet to let go of HAND
            self.is_handed_over, self.drawer = True, None
            self.hold_hand(self._is_held)

    def hold_hand(self, is_held: bool) -> None:
        game, looker, new_card = self._game, None, None
        self._is_held, self._look_ms = is_held, _LONGEST_LOOK_MS
        if is_held and game.can_go_on() and not game.options.real_cards:
            if self.drawer is not None and game.hand_sizes[self.drawer]:
                looker, new_card = self.drawer, game.hand_of(self.drawer)[-1]
                self.drawer = None  # one look, since the next hand on the pad may be another's
            elif not self.is_secret:
                looker = self.open_seat
            elif self.is_handed_over and game.is_persons_turn():
                looker = game.turn
        self._show(looker, new_card)

    def tick(self, elapsed: int) -> bool:
        """Says whether a look, or the offer of the new card, has just run out."""
        if self.looker is not None:
            self._look_ms -= elapsed
            if self._look_ms <= 0:
                self._is_held = False
                self._show(None, None)
                return True
        if self.drawer is None:
            return False
        self._drawer_ms -= elapsed
        if self._drawer_ms <= 0:
            self.drawer = None
        return self.drawer is None

    def _show(self, looker: int | None, new_card: int | None) -> None:
        if looker != self.looker or new_card != self.new_card:
            self.looker, self.new_card = looker, new_card
            self._update_view()
