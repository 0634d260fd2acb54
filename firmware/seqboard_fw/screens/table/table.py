"""The game of Sequence as it is played: what each touch does. `grid` and `display` show it."""

from micropython import const

from seqboard_fw.common.errors import Illegal, Refusal
from seqboard_fw.runtime.code_parts import load
from seqboard_fw.screens.table import grid
from seqboard_fw.screens.table.aim import Aim
from seqboard_fw.screens.table.computer_seat import ComputerSeat
from seqboard_fw.screens.table.hand_page import HandPage
from seqboard_fw.screens.table.preview import Preview, needs_asking
from seqboard_fw.screens.table.shown_hand import ShownHand
from seqboard_fw.screens.table.state import TableState
from seqboard_fw.sequence import moves
from seqboard_fw.sequence.cards import cell_name
from seqboard_fw.ui import cursor, keys, tunes
from seqboard_fw.ui.lights import Lights
from seqboard_fw.ui.screen import Screen
from seqboard_fw.ui.text import Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from seqboard_fw.screens.app import App
    from seqboard_fw.sequence.rules import Rules

_TUNES = {moves.PLACE: tunes.PLACED, moves.LIFT: tunes.LIFTED}
_THUMB_MS = const(2000)  # on the rim for this long, it may be a resting thumb


def _new_fives(before: "Rules", after: "Rules") -> list[int]:
    by_side = zip(before.board.sequences, after.board.sequences)
    return [five for known, fives in by_side for five in fives if five not in known]


class Table(Screen):
    app: "App"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.game = game = app.session.current_game()
        self.shown = ShownHand(game, app.has_phone)
        self._computer = ComputerSeat(app, game)
        self._hand_page = HandPage(self.shown, app.hardware)
        self._start_turn()

    def _start_turn(self) -> None:
        game, shown = self.game, self.shown
        aim, is_alone = Aim(shown.view, shown.open_seat), shown.lone_seat is not None
        thought = self._computer.thought
        self.state = state = TableState(shown.view, aim, thought, shown.is_secret, is_alone)
        self._computer.follow_game()
        self._rim_ms: int | None = None  # how long the finger has been on a card at the rim
        self._ok_refusal: Illegal | None = None  # found as OK lands, and raised when it lifts
        state.must_pass = game.is_persons_turn() and not game.options.real_cards and game.may_pass()
        state.may_swap_instead = state.must_pass and bool(game.swappable_cards())
        state.can_redo = bool(self.app.session.undone)
        if game.result is not None:
            state.games_won = self.app.session.score().games()[: game.options.sides]
        self._wants_tips = game.is_persons_turn() and game.options.is_helped(game.turn)

    def follow_game(self) -> None:
        game, before = self.game, self.state.view
        self.shown.follow_game(before)
        self._start_turn()
        new_moves = game.move_count() - before.move_count()
        kind = moves.kind_of(game.history[-1]) if new_moves > 0 else None
        if new_moves == 1 and kind != moves.DRAW and kind != moves.PENALTY:
            self.state.lost_a_card = before.may_draw
        new_fives = _new_fives(before, game)
        if new_fives or (kind is not None and game.result is not None):
            self.app.go("celebration", game, new_fives)
        elif kind is not None:
            self.app.sound(_TUNES.get(kind, tunes.CARD))

    def tick(self, elapsed: int) -> None:
        self._computer.tick(elapsed)
        if self._rim_ms is not None:
            self._rim_ms = min(self._rim_ms + elapsed, _THUMB_MS)
        if self.shown.tick(elapsed):
            self.app.text_is_stale = True

    def think(self) -> bool:
        if self._wants_tips:
            load("screens.table.coach:advise")(self.state)
            self._wants_tips = False
            self.app.redraw()
            return True
        thought = self._computer.thought
        was_finding_hint = thought.is_finding_hint
        is_busy = self._computer.think()
        hint = thought.move
        if was_finding_hint and hint is not None and not self.shown.is_secret:
            cell = moves.cell_of(hint) if moves.has_cell(hint) else None
            self.state.aim.select(self.game, cell, True)
        return is_busy

    def pause(self) -> None:
        self._computer.pause()

    def paint(self, lights: Lights) -> None:
        grid.paint(self.state, lights)

    def write(self, text: Text) -> None:
        state, shown = self.state, self.shown
        state.view = shown.view  # HAND changes these within a turn
        state.awaits_handover = shown.awaits_handover()
        state.has_phone = self.app.has_phone(self.game.turn)
        state.drawer = shown.drawer
        if self._hand_page.is_shown(state):
            self._hand_page.write(state, text)
        else:
            write = load("screens.table.display:write")
            write(state, self.app.side_names, self.app.hardware.has_cell_pads, text)

    def explain(self, cause: str) -> None:
        self.state.notice = cause

    # Touches.

    def hold_hand(self, is_held: bool) -> None:
        game, shown, aim = self.game, self.shown, self.state.aim
        shown.hold_hand(is_held)
        self.state.has_pressed_under_hand = False
        if not is_held or not game.is_persons_turn() or shown.new_card is not None:
            return
        self.state.notice = ""
        if shown.awaits_handover():
            self.state.notice = Illegal("not_handed_over").in_words()
            aim.preview = None  # OK is free
        aim.toggle_jack()
        if game.options.real_cards and not self.app.hardware.has_cell_pads:
            self._select(cursor.jump(aim.preview.cell if aim.preview else None), True)

    def glimpse(self, key: int) -> bool:
        aim = self.state.aim
        if not (self.game.is_persons_turn() and (keys.is_cell(key) or keys.is_arrow(key))):
            return False
        if self._hand_page.takes_arrows(self.state):
            return False
        aim.note_press()
        aim.select(self.game, key if keys.is_cell(key) else aim.next_cell(key), False)
        return True

    def press(self, key: int) -> None:
        aim = self.state.aim
        self._ok_refusal = self._doubt_about_rim() if key == keys.OK else None
        self._rim_ms = None
        aim.note_press()
        self.state.notice = ""
        self.state.has_pressed_under_hand = True
        self.shown.drawer = None  # someone has gone on, and may not be the one who drew
        self.state.offers_help &= key == keys.HINT
        if not self.game.is_persons_turn():
            return
        if keys.is_cell(key):
            may_be_stray = not (aim.is_on(key) or self.shown.view.seat == self.game.turn)
            self._select(key, True)
            aim.is_guarded = may_be_stray
            self._rim_ms = 0 if keys.is_on_rim(key) else None
        elif keys.is_arrow(key) and self._hand_page.takes_arrows(self.state):
            self._computer.forget_hint()  # since the hand needs the display
            self._hand_page.steer(key)
        elif keys.is_arrow(key):
            self._select(aim.next_cell(key), not self.shown.is_secret)

    def smudge(self) -> None:
        self._rim_ms = None
        self.state.aim.take_back_press()

    def _doubt_about_rim(self) -> Illegal | None:
        """A rim card that is still held may be a change of mind, or a thumb. So OK asks."""
        aim = self.state.aim
        held, earlier = aim.preview, aim.displaced()
        if self._rim_ms is None or held is None or earlier is None or earlier.refusal(self.game):
            return None
        aim.take_back_press()
        return Illegal("thumb_or_card", held=cell_name(held.cell), cell=cell_name(earlier.cell))

    def _select(self, cell: int, is_announced: bool) -> None:
        if not self.state.aim.is_on(cell) and not self.shown.is_secret:
            self._computer.forget_hint()
        self.state.aim.select(self.game, cell, is_announced)

    def tap(self, key: int) -> None:
        app, game, aim = self.app, self.game, self.state.aim
        may_be_thumb, self._rim_ms = self._rim_ms == _THUMB_MS, None
        if key == keys.MENU:
            app.go("menu")
        elif key == keys.BACK:
            self._go_back()
        elif key == keys.HINT:
            self._hint_or_help()
        elif key == keys.OK and game.result is not None:
            app.go("start", game.options.rematch_keys())
        elif key == keys.DRAW and game.can_go_on() and game.person_may_draw():
            app.play(moves.DRAW, game.may_draw)
        elif not game.is_persons_turn():
            raise self._not_a_persons_turn()
        elif key == keys.DRAW and aim.preview and aim.preview.is_on_real_chip(game):
            app.go("move_chip", aim.preview.cell)
        elif key == keys.DRAW:
            app.go("swap", self.shown)
        elif key == keys.OK:
            self._accept()
        elif aim.preview and aim.is_on(key):
            one_touch = app.session.settings.is_on("one_touch") and not may_be_thumb
            if not (aim.is_guarded and aim.preview.is_possible and aim.preview.objection):
                self._try(aim.preview, aim.was_told(key), one_touch)

    def _not_a_persons_turn(self) -> Refusal:
        game = self.game
        code = "computers_turn" if game.can_go_on() else game.objection(game.turn, moves.PASS)
        return game.refusal(code or "", game.turn, moves.PASS)

    def _accept(self) -> None:
        state, aim = self.state, self.state.aim
        if self.shown.awaits_handover() and (state.must_pass or not aim.preview):
            self.shown.hand_over()
            self.app.ignore_double_tap()
        elif state.must_pass:
            self.app.play(moves.PASS, self.game.turn)
        elif self._ok_refusal:
            raise self._ok_refusal
        elif aim.preview:
            aim.is_announced, aim.is_guarded = True, False
            self._try(aim.preview, aim.was_told(aim.preview.cell), True)
        elif self._hand_page.is_choosing(state):
            self._make(self._hand_page.chosen_move())
        elif state.can_redo:
            self.app.go("redo")
        else:
            raise Illegal("no_cell_chosen")

    def _try(self, preview: Preview, is_confirmed: bool, may_skip_asking: bool) -> None:
        if refusal := preview.refusal(self.game):
            raise refusal
        if is_confirmed or (may_skip_asking and not needs_asking(preview.move)):
            self._make(preview.move)

    def _make(self, move: int) -> None:
        if choices := self.game.fives_to_choose(move):
            self.app.go("fives", self.game, move, choices)
        else:
            self.app.play(move, self.game.turn)

    def _go_back(self) -> None:
        aim = self.state.aim
        shows_hint = self._computer.has_hint() and not self.shown.is_secret
        if aim.preview or aim.is_aiming_jack or shows_hint:
            aim.preview, aim.is_aiming_jack = None, False
            self._computer.forget_hint()
        else:
            self.app.go("undo")

    def _hint_or_help(self) -> None:
        state = self.state
        state.offers_help = not state.offers_help
        if not state.offers_help:
            self.app.open_help()
        elif self.game.is_persons_turn():
            self._ask_for_hint()
        else:
            raise self._not_a_persons_turn()

    def _ask_for_hint(self) -> None:
        if not self.app.session.settings.has_seat("hints", self.game.turn):
            raise Illegal("hints_off")
        self.app.let_computer_draw()
        self.state.aim.preview = None
        self._computer.ask_for_hint()
