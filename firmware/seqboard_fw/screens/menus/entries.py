"""The entries that several menus share."""

from seqboard_fw.common.language import say
from seqboard_fw.screens.app import App
from seqboard_fw.sequence.options import Options
from seqboard_fw.session.settings import Settings
from seqboard_fw.ui.menu import Entry

_NOT_IN_WORDS = ("brightness", "rotation", "colour_order")


def new_game_entry(app: App) -> Entry:
    return Entry("menu.new_game", app.routes.open_new_game)


def earlier_games_entry(app: App) -> Entry:
    return Entry("menu.earlier_games", app.routes.open_earlier_games)


def last_will_entry(app: App) -> Entry:
    def show() -> None:
        if app.session.last_will:
            app.session.show_last_will(app.session.last_will)
        else:
            app.routes.open_last_will_setup()

    return Entry("menu.last_will", show)


def language_entry(app: App) -> Entry:
    """Its label is in several languages, for someone who cannot read the one in use."""

    def show() -> None:
        from seqboard_fw.screens.service.language_menu import LanguageMenu

        app.open(LanguageMenu(app))

    return Entry("menu.language", show)


def phones_entry(app: App) -> Entry:
    return Entry("wifi.phones", app.routes.open_phones)


def board_entries(app: App) -> list[Entry]:
    """They are in every top menu, whichever game is on the table."""
    routes = app.routes
    return [
        Entry("menu.settings", routes.open_settings),
        Entry("menu.self_test", routes.open_self_test),
    ]


def setting_entry(settings: Settings, key: str) -> Entry:
    label = "settings." + key
    value = settings[key] if key in _NOT_IN_WORDS else label + "." + settings[key]
    return Entry(label, None, value, lambda step: settings.step(key, step))


def level_entry(settings: Settings) -> Entry:
    return setting_entry(settings, "level")


def seat_label(app: App, options: Options | None, seat: int) -> str:
    side = app.side_names[options.side_of(seat)] if options else ""
    return say("menu.seat_of_side", seat=seat + 1, side=side)
