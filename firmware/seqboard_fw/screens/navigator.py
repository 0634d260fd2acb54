"""Which screen is at the bottom. `routes` has those that open over it.

They are imported when they open, so that `on_demand` can drop their code again.
The table is also imported at the top, which makes its code stay.
"""

# Its two large parts first, so that fewer imports nest on the Pico's small stack.
import seqboard_fw.screens.table.display
import seqboard_fw.screens.table.grid
import seqboard_fw.screens.table.table  # noqa: F401
from seqboard_fw.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from seqboard_fw.screens.app import App
    from seqboard_fw.screens.app import Routes as AnyRoutes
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
        self._revision = -1  # of the session, as the screens have it
        self._bottom: Screen | None = None
        self._showing_last_will = False
        self._game_on_table: Game | None = None  # if the bottom screen is the table
        self._routes: AnyRoutes | None = None
        self._after_change: Callable[[], None] | None = None
        self._display = ""  # the setting, as the screens have it

    def follow_session(self) -> None:
        """Any change to a game closes what was open above it, which may no longer make sense."""
        if self._app.session.settings["display"] != self._display:
            self._display, self._bottom = self._app.session.settings["display"], None
            self._follow_change()
        elif self._app.session.revision != self._revision:
            self._follow_change()
        if self._routes and self.is_at_the_table():
            self._routes = None  # and so its code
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

    def start_afresh(self) -> None:
        """With a new bottom screen, since the old one may hold the computer or a page of cards."""
        self._bottom = self._routes = None
        self._follow_change()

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

    def routes(self) -> "AnyRoutes":
        if self._routes is None:
            from seqboard_fw.screens.routes import Routes

            self._routes = Routes(self._app, self._store, self._home, self._way_home)
        return self._routes

    def _way_home(self) -> "Callable[[], None] | None":
        """Only while the first menu is at the bottom."""
        return None if self._showing_last_will or self._game_on_table else self._go_home

    def _go_home(self) -> None:
        self._bottom, self._game_on_table = self._home(), None
        self._app.start_from(self._bottom)

    def is_at_the_table(self) -> bool:
        return self._game_on_table is not None and self._app.top() is self._bottom
