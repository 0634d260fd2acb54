"""The menu that MENU opens during a game."""

from seqboard_fw.common.errors import Illegal, Refusal
from seqboard_fw.common.language import say
from seqboard_fw.screens.app import App
from seqboard_fw.screens.menu_entries import (
    board_entries,
    earlier_games_entry,
    last_will_entry,
    new_game_entry,
    phones_entry,
    route_entry,
)
from seqboard_fw.screens.phrases import seat_words
from seqboard_fw.sequence import moves
from seqboard_fw.ui.dialogs import Question
from seqboard_fw.ui.menu import Entry, Menu
from seqboard_fw.ui.notice import Notice


class GameMenu(Menu):
    app: App
    title = "menu.of_game"

    def __init__(self, app: App, is_back_from_review: bool = False) -> None:
        super().__init__(app)
        self._game = app.session.current_game()
        self._chosen = len(self.entries()) - 1 if is_back_from_review else 0

    def entries(self) -> list[Entry]:
        app = self.app
        jacks = Notice(app, "dialog.jacks", "dialog.about_jacks")
        entries = [
            Entry("menu.back_to_game", app.close),
            new_game_entry(app),
            Entry("menu.about_jacks", lambda: app.open(jacks)),
        ]
        if self._game.can_go_on():
            entries += [Entry("menu.pass_turn", self._pass), Entry("menu.penalty", self._penalise)]
        entries += [last_will_entry(app)] + board_entries(app) + [earlier_games_entry(app)]
        entries.append(route_entry(app, "menu.learn_to_play", "guide"))
        entries.append(Entry("menu.open_help", app.open_help))
        entries += self._looking_back() + [phones_entry(app)]
        if self._game.result is not None:  # last of all, so that one UP reaches it
            entries.append(route_entry(app, "menu.review", "review"))
        return entries

    def _looking_back(self) -> list[Entry]:
        """They come near the end, which UP reaches first."""
        app, game = self.app, self._game
        entries = [route_entry(app, "menu.the_score", "score")]
        if not game.options.real_cards:
            entries.append(route_entry(app, "menu.discards", "discards"))
        if game.history:
            entries.append(route_entry(app, "menu.last_moves", "moves"))
        if game.history and game.options.real_cards:
            entries.append(route_entry(app, "menu.move_chip", "move_chip"))
        if app.session.undone:
            entries.append(route_entry(app, "menu.redo_move", "redo"))
        return entries

    def _penalise(self) -> None:
        self.app.let_computer_draw()
        self.app.go("penalty")

    def _pass(self) -> None:
        app, game = self.app, self._game
        try:
            if not game.is_persons_turn():
                raise Illegal("computers_turn")
            game.check(game.turn, moves.PASS)
        except Refusal as refusal:
            app.refuse()
            app.notify("dialog.no_pass", refusal.in_words())
        else:
            player = seat_words(game.options, game.turn, app.side_names)
            title, message = "menu.pass_turn", say("dialog.ask_pass", player=player)
            app.open(Question(app, title, message, lambda: app.play(moves.PASS, game.turn)))
