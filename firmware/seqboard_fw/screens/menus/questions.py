"""What the table asks before it takes a move back, plays it again or swaps a dead card."""

from seqboard_fw.common.errors import Illegal
from seqboard_fw.common.language import say
from seqboard_fw.screens.app import App
from seqboard_fw.screens.phrases import card_sign, move_sentence, moves_backwards
from seqboard_fw.screens.table.shown_hand import Peek
from seqboard_fw.sequence import moves
from seqboard_fw.ui import keys
from seqboard_fw.ui.dialogs import Question
from seqboard_fw.ui.text import Text


def undo_question(app: App) -> Question:
    """Back to before a person's last move: the computer would only make its own again."""
    game, names = app.session.current_game(), app.side_names
    for count, seat, move in moves_backwards(game):
        if moves.kind_of(move) == moves.PENALTY or not game.options.is_computer(seat):
            message = _about("dialog.take_back", move_sentence(game, seat, move, names), count)
            break
    else:
        raise Illegal("nothing_to_undo")
    return Question(app, "dialog.undo", message, lambda: app.session.undo(count))


def redo_question(app: App) -> Question:
    game, undone = app.session.current_game(), app.session.undone
    if not undone:
        raise Illegal("nothing_to_redo")
    move = move_sentence(game, game.turn, undone[-1][0], app.side_names)
    message = _about("dialog.play_again", move, len(undone[-1]))
    return Question(app, "menu.redo_move", message, app.session.redo)


def _about(key: str, move: str, count: int) -> str:
    return say(key) + "\n" + move + ("\n" + say("dialog.and_the_rest") if count > 1 else "")


def swap_question(app: App, peek: Peek) -> Question:
    game = app.session.current_game()
    if game.options.real_cards:
        raise Illegal("real_deck")
    if game.has_swapped:
        raise Illegal("has_swapped")
    dead = game.swappable_cards()
    if not dead and peek.view.seat == game.turn:  # a secret hand is asked, whatever it holds
        raise Illegal("none_dead")
    return _SwapQuestion(app, peek, dead)


class _SwapQuestion(Question):
    app: App

    def __init__(self, app: App, peek: Peek, dead: list[int]) -> None:
        super().__init__(app, "dialog.dead_card", "", self._swap)
        self._peek = peek
        self._dead = dead
        self._chosen = 0

    def press(self, key: int) -> None:
        if keys.is_arrow(key) and self._dead:
            self._chosen = (self._chosen + 1) % len(self._dead)

    def tap(self, key: int) -> None:
        if not keys.is_arrow(key):
            super().tap(key)

    def hold_hand(self, is_held: bool) -> None:
        self._peek.hold_hand(is_held)

    def _swap(self) -> None:
        if not self._dead:
            raise Illegal("none_dead")
        self.app.play(moves.swap(self._dead[self._chosen]), self._peek.view.turn)

    def write(self, text: Text) -> None:
        super().write(text)
        text.paragraph(2, 5, self._question())

    def _question(self) -> str:
        peek, dead = self._peek, self._dead
        if peek.view.seat != peek.view.turn:
            return say("dialog.swap_some" if peek.awaits_handover() else "dialog.swap_hidden")
        if not dead:
            return say("refusal.none_dead")
        key = "dialog.swap_choice" if len(dead) > 1 else "dialog.swap_this"
        return say(key, card=card_sign(dead[self._chosen]))
