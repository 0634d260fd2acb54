"""Which screens there are, and which of them is at the bottom.

They are imported when they open, so that `on_demand` can drop their code again.
The table is also imported at the top, which makes its code stay.
"""

import seqboard_fw.screens.table.table  # noqa: F401
from seqboard_fw.common.errors import Illegal
from seqboard_fw.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from seqboard_fw.screens.app import App
    from seqboard_fw.screens.peek import Peek
    from seqboard_fw.sequence.game import Game
    from seqboard_fw.storage.game_store import GameStore


class Router:
    def __init__(
        self,
        app: "App",
        store: "GameStore | None" = None,
        make_room: "Callable[[App], None] | None" = None,
    ) -> None:
        """Without a `store` there are no earlier games. Only a small heap has `make_room`."""
        self._app = app
        self._store = store
        self._make_room = make_room
        self.is_heap_small = make_room is not None
        self._revision = -1  # of the session, as the screens have it
        self._bottom: Screen | None = None
        self._showing_last_will = False
        self._game_on_table: Game | None = None  # if the bottom screen is the table
        self._after_change: Callable[[], None] | None = None
        self._display = ""  # the setting, as the screens have it

    def follow_session(self) -> None:
        """Any change to a game closes what was open above it, which may no longer make sense."""
        if self._app.session.settings["display"] != self._display:
            self._display, self._bottom = self._app.session.settings["display"], None
            self._follow_change()
        elif self._app.session.revision != self._revision:
            self._follow_change()
        if self._after_change:
            act, self._after_change = self._after_change, None
            act()

    def after_change(self, act: "Callable[[], None]") -> None:
        """Once the screens have followed the session: a tap has too little stack left for that."""
        self._after_change = act

    def _follow_change(self) -> None:
        app, session = self._app, self._app.session
        self._revision = session.revision
        if self._bottom and self._bottom_can_stay():
            app.start_from(self._bottom)
            self._bottom.follow_game()
            return
        is_coming_back = self._showing_last_will or self._bottom is None
        self._bottom = self._game_on_table = None
        self._showing_last_will = session.showing_last_will
        if self._make_room:
            app.start_from(Screen(app))  # lets go of the old screens, and so of their code
            self.make_room()
        self._bottom = self._new_bottom(is_coming_back)
        app.start_from(self._bottom)

    def make_room(self) -> None:
        if self._make_room:
            self._make_room(self._app)

    def _bottom_can_stay(self) -> bool:
        session = self._app.session
        if session.showing_last_will:
            return self._showing_last_will
        return session.game is not None and session.game is self._game_on_table

    def _new_bottom(self, is_coming_back: bool) -> Screen:
        app, game = self._app, self._app.session.game
        if self._display == "none" and (game is None or app.session.showing_last_will):
            return self._home()
        if app.session.showing_last_will:
            from seqboard_fw.screens.last_will.order_board import OrderBoard

            return OrderBoard(app)
        if game is None or (game.result is not None and is_coming_back and self._display != "none"):
            return self._home()
        from seqboard_fw.screens.table.table import Table

        self._game_on_table = game
        return Table(app, game)

    def _home(self) -> Screen:
        if self._display == "none":
            from seqboard_fw.screens.setup.lights_only import TableChooser

            return TableChooser(self._app)
        from seqboard_fw.screens.setup.home import Home
        from seqboard_fw.storage.files import has_archive

        has_games = self._app.session.game is not None or bool(self._store and has_archive())
        return Home(self._app, has_games)

    def _go_home(self) -> None:
        self._bottom, self._game_on_table = self._home(), None
        self._app.start_from(self._bottom)

    def is_at_the_table(self) -> bool:
        return self._game_on_table is not None and self._app.top() is self._bottom

    def _open_to_read(self, screen: Screen) -> None:
        if self._display == "none":
            self._app.refuse()
        else:
            self._app.open(screen)

    def open_new_game(self) -> None:
        from seqboard_fw.screens.setup.new_game import NewGame

        self._app.open(NewGame(self._app))

    def open_earlier_games(self) -> None:
        from seqboard_fw.screens.table.earlier_games import EarlierGamesMenu
        from seqboard_fw.storage.earlier_games import EarlierGames

        if self._store is None:
            raise Illegal("no_earlier_games")
        self._app.open(EarlierGamesMenu(self._app, EarlierGames(self._app.session, self._store)))

    def start_game(self, keys_of_new: str, is_from_set_up: bool) -> None:
        from seqboard_fw.runtime.game_start import start_game

        was_at_home = not (self._showing_last_will or self._game_on_table)
        go_home = self._go_home if was_at_home else None
        start_game(self._app, self._store, keys_of_new, is_from_set_up, go_home)

    def open_game_menu(self) -> None:
        if self._display == "none":
            self._app.open(self._home())
            return
        from seqboard_fw.screens.table.game_menu import GameMenu

        self._app.open(GameMenu(self._app, self._app.session.current_game()))

    def open_review(self) -> None:
        from seqboard_fw.screens.table.review import Review

        self._app.open(Review(self._app, self._app.session.current_game()))

    def open_penalty(self, side: int | None = None) -> None:
        """A phone has named the side already."""
        from seqboard_fw.screens.table.penalty import PenaltyMenu, collect

        if side is None:
            self._app.open(PenaltyMenu(self._app, self._app.session.current_game()))
        else:
            collect(self._app, self._app.session.current_game(), side, [])

    def open_five_chooser(self, move: int, choices: list[list[int]]) -> None:
        from seqboard_fw.screens.table.five_chooser import FiveChooser

        self._app.open(FiveChooser(self._app, self._app.session.current_game(), move, choices))

    def open_celebration(self, new_fives: list[int]) -> None:
        from seqboard_fw.screens.table.celebration import Celebration

        self._app.open(Celebration(self._app, self._app.session.current_game(), new_fives))

    def offer_undo(self) -> None:
        if self._display == "none":
            from seqboard_fw.screens.setup.lights_only import UndoLights

            self._app.open(UndoLights(self._app))
            return
        from seqboard_fw.screens.table.offers import undo_question

        self._app.open(undo_question(self._app))

    def offer_redo(self) -> None:
        from seqboard_fw.screens.table.offers import redo_question

        self._open_to_read(redo_question(self._app))

    def open_chip_mover(self, cell: int | None) -> None:
        from seqboard_fw.screens.table.chip_mover import ChipMover

        self._app.open(ChipMover(self._app, self._app.session.current_game(), cell))

    def open_score(self) -> None:
        from seqboard_fw.screens.table.look_back import ScorePage

        self._app.open(ScorePage(self._app))

    def open_discards(self) -> None:
        from seqboard_fw.screens.table.look_back import Discards

        self._app.open(Discards(self._app, self._app.session.current_game().view(None)))

    def open_last_moves(self) -> None:
        from seqboard_fw.screens.table.look_back import LastMoves

        self._app.open(LastMoves(self._app, self._app.session.current_game().view(None)))

    def open_help(self) -> None:
        from seqboard_fw.screens.help import Help

        self._open_to_read(Help(self._app))

    def open_guide(self) -> None:
        from seqboard_fw.screens.table.guide import Guide

        self._app.open(Guide(self._app))

    def offer_swap(self, peek: "Peek") -> None:
        from seqboard_fw.screens.table.offers import swap_question

        self._app.open(swap_question(self._app, peek))

    def open_last_will_setup(self) -> None:
        from seqboard_fw.screens.last_will.setup import Setup

        self._app.open(Setup(self._app))

    def open_phones(self) -> None:
        from seqboard_fw.runtime.wifi_control import open_phones

        open_phones(self._app)

    def open_settings(self) -> None:
        from seqboard_fw.screens.service.settings_menu import SettingsMenu

        self._app.open(SettingsMenu(self._app))

    def open_self_test(self) -> None:
        from seqboard_fw.screens.service.self_test import SelfTest

        self._app.open(SelfTest(self._app))
