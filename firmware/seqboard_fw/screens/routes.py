"""Where a screen can lead. Play needs none of this, so even this module is loaded on demand."""

from seqboard_fw.common.errors import Illegal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from seqboard_fw.screens.app import App
    from seqboard_fw.screens.table.shown_hand import Peek
    from seqboard_fw.storage.game_store import GameStore
    from seqboard_fw.ui.screen import Screen


class Routes:
    def __init__(
        self,
        app: "App",
        store: "GameStore | None",
        home: "Callable[[], Screen]",
        way_home: "Callable[[], Callable[[], None] | None]",
    ) -> None:
        """`home` makes the first menu. `way_home` gives the call that returns to it, if any."""
        self._app = app
        self._store = store
        self._home = home
        self._way_home = way_home

    def _has_no_display(self) -> bool:
        return self._app.session.settings["display"] == "none"

    def _open_to_read(self, screen: "Screen") -> None:
        if self._has_no_display():
            self._app.refuse()
        else:
            self._app.open(screen)

    def open_new_game(self) -> None:
        from seqboard_fw.screens.setup.new_game import NewGame

        self._app.open(NewGame(self._app))

    def open_earlier_games(self) -> None:
        from seqboard_fw.screens.menus.earlier_games_menu import EarlierGamesMenu
        from seqboard_fw.storage.earlier_games import EarlierGames

        if self._store is None:
            raise Illegal("no_earlier_games")
        self._app.open(EarlierGamesMenu(self._app, EarlierGames(self._app.session, self._store)))

    def start_game(self, keys_of_new: str, is_from_set_up: bool) -> None:
        from seqboard_fw.screens.setup.game_start import start_game

        start_game(self._app, self._store, keys_of_new, is_from_set_up, self._way_home())

    def open_game_menu(self) -> None:
        if self._has_no_display():
            self._app.open(self._home())
            return
        from seqboard_fw.screens.menus.game_menu import GameMenu

        self._app.open(GameMenu(self._app, self._app.session.current_game()))

    def open_review(self) -> None:
        from seqboard_fw.screens.review.review import Review

        self._app.open(Review(self._app, self._app.session.current_game()))

    def open_penalty(self, side: int | None = None) -> None:
        """A phone has named the side already."""
        from seqboard_fw.screens.menus.penalty import PenaltyMenu, collect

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
        import seqboard_fw.sequence.take_back  # noqa: F401  (now, so that the undo itself is quick)

        if self._has_no_display():
            from seqboard_fw.screens.setup.lights_only import UndoLights

            self._app.open(UndoLights(self._app))
            return
        from seqboard_fw.screens.menus.questions import undo_question

        self._app.open(undo_question(self._app))

    def offer_redo(self) -> None:
        from seqboard_fw.screens.menus.questions import redo_question

        self._open_to_read(redo_question(self._app))

    def open_chip_mover(self, cell: int | None) -> None:
        from seqboard_fw.screens.menus.chip_mover import ChipMover

        self._app.open(ChipMover(self._app, self._app.session.current_game(), cell))

    def open_score(self) -> None:
        from seqboard_fw.screens.menus.look_back import ScorePage

        self._app.open(ScorePage(self._app))

    def open_discards(self) -> None:
        from seqboard_fw.screens.menus.look_back import Discards

        self._app.open(Discards(self._app, self._app.session.current_game().view(None)))

    def open_last_moves(self) -> None:
        from seqboard_fw.screens.menus.look_back import LastMoves

        self._app.open(LastMoves(self._app, self._app.session.current_game().view(None)))

    def open_help(self) -> None:
        from seqboard_fw.screens.learning.help import Help

        self._open_to_read(Help(self._app))

    def open_guide(self) -> None:
        from seqboard_fw.screens.learning.guide import Guide

        self._app.open(Guide(self._app))

    def offer_swap(self, peek: "Peek") -> None:
        from seqboard_fw.screens.menus.questions import swap_question

        self._app.open(swap_question(self._app, peek))

    def open_last_will_setup(self) -> None:
        from seqboard_fw.screens.last_will.setup import Setup

        self._app.open(Setup(self._app))

    def open_phones(self) -> None:
        from seqboard_fw.phones.wifi_control import open_phones

        open_phones(self._app)

    def open_settings(self) -> None:
        from seqboard_fw.screens.service.settings_menu import SettingsMenu

        self._app.open(SettingsMenu(self._app))

    def open_self_test(self) -> None:
        from seqboard_fw.screens.service.self_test import SelfTest

        self._app.open(SelfTest(self._app))
