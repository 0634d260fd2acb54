"""`ui.app`."""

from seqboard_fw.screens import app

# isort: split
from seqboard_fw.runtime.router import Router
from seqboard_fw.session.session import Session


class App(app.App):
    def __init__(self, session: Session, hardware: "app.Hardware", reports: list[str]) -> None:
        super().__init__(session, hardware, Router)
        for report in reports:
            self.notify("dialog.sorry", report)

    def start_game(self, keys_of_new: str) -> None:
        super().start_game(keys_of_new)
        self.router.follow_session()
