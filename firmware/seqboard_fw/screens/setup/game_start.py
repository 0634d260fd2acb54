"""Starts a game from the buttons, in a way that BACK on the seating screen can take back."""

from seqboard_fw.screens.app import App
from seqboard_fw.sequence.game import Game
from seqboard_fw.storage.game_store import GameStore, HeldGame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def start_game(
    app: App,
    store: GameStore | None,
    keys_of_new: str,
    is_from_set_up: bool,
    go_home: "Callable[[], None] | None",
) -> None:
    """`go_home` is given if the first menu is at the bottom."""
    session = app.session
    replaced = store.held[-1] if store and store.held and store.game is session.game else None
    was_last_will = session.showing_last_will

    def go_back() -> None:
        if store and replaced:
            _bring_back(app, store, replaced)
        if was_last_will:
            session.show_last_will(session.last_will)
        app.router.after_change(reopen_menus)

    def reopen_menus() -> None:
        app.close_all()
        if go_home:
            go_home()
        if is_from_set_up:
            from seqboard_fw.screens.setup.new_game import NewGame

            app.open(NewGame(app, keys_of_new))
        app.ignore_double_tap()

    def open_seating() -> None:
        from seqboard_fw.screens.setup.seating import Seating

        app.open(Seating(app, session.current_game(), go_back))

    session.new_game(keys_of_new)
    app.router.after_change(open_seating)


def _bring_back(app: App, store: GameStore, replaced: HeldGame) -> None:
    from seqboard_fw.storage.earlier_games import EarlierGames

    if not replaced.history:  # which the archive does not keep
        game = Game(replaced.options)
        game.note = replaced.note
        app.session.resume(game)
        return
    kept = EarlierGames(app.session, store)  # which numbers it
    number = replaced.number if replaced.is_finished else replaced.unfinished_number
    kept.resume(number, kept.load(number))
