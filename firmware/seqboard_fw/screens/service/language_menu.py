"""The languages, each by its own name."""

from seqboard_fw.common.catalogues import languages
from seqboard_fw.common.language import worded
from seqboard_fw.screens.app import App
from seqboard_fw.ui.font import TICK
from seqboard_fw.ui.menu import Entry, Menu


class LanguageMenu(Menu):
    app: App
    title = "menu.of_languages"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._entries = [self._entry(code) for code in languages()]
        for index, entry in enumerate(self._entries):
            if entry.value:
                self._chosen = index

    def entries(self) -> list[Entry]:
        return self._entries

    def _entry(self, code: str) -> Entry:
        settings = self.app.session.settings

        def choose() -> None:
            settings.take({"language": code})
            self.app.close()

        name = worded(code, "language.name", {}) or code
        return Entry(name, choose, TICK if code == settings["language"] else "")
