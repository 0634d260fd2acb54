"""Keeps the session on flash. Whatever goes wrong here, the game in memory plays on."""

from seqboard_fw.session.session import Session
from seqboard_fw.storage import files
from seqboard_fw.storage.game_store import GameStore
from seqboard_fw.storage.paths import LAST_WILL, SETTINGS

SHOWING = ("showing sequence", "showing lastwill")


class Saves:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.games = GameStore()
        self.in_the_way: list[str] = []  # nothing is written until these have been set aside
        self.has_bad_settings = False  # the next save keeps a copy of that file, and mends it
        self.is_failing = False
        self.take_as_saved()

    def take_as_saved(self) -> None:
        session = self._session
        self._revision = session.progress()  # as last tried
        self._settings_revision = session.settings.revision  # as saved
        self._last_will = self._last_will_lines()
        self._must_retry = bool(self.in_the_way)
        session.unchanged_moves = len(session.game.history) if session.game else 0

    def is_due(self) -> bool:
        return self._must_retry or self._session.progress() != self._revision

    def retry_if_failing(self) -> None:
        self._must_retry |= self.is_failing

    def save(self) -> None:
        self._revision, self._must_retry = self._session.progress(), False
        self.is_failing = True  # and it stays so, whatever cuts the save short
        try:
            self._write_changes()
        except OSError:
            return
        self.is_failing = False
        self.take_as_saved()

    def _write_changes(self) -> None:
        session = self._session
        if session.game:
            self.games.follow(session.game)
        while self.in_the_way:
            files.set_aside(self.in_the_way[-1])
            self.in_the_way.pop()
        if session.game:
            self.games.save(session.game, session.unchanged_moves)
        if self._last_will_lines() != self._last_will:
            _replace(LAST_WILL, "lastwill", self._last_will_lines())
            self._last_will = self._last_will_lines()
        if self.has_bad_settings:
            files.copy_aside(SETTINGS)
            self.has_bad_settings, self._settings_revision = False, -1
        if session.settings.revision != self._settings_revision:
            _replace(SETTINGS, "settings", session.settings.lines())

    def _last_will_lines(self) -> list[str]:
        session = self._session
        return [SHOWING[session.showing_last_will]] + session.last_will if session.last_will else []


def _replace(path: str, kind: str, lines: list[str]) -> None:
    if lines:
        files.write_sealed(path, kind, lines)
    else:
        files.remove(path)
