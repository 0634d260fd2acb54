"""Lists the games in the archive, reads them, and puts one back on the table."""

from seqboard_fw.common.errors import Illegal, Refusal
from seqboard_fw.common.long_work import between_slices
from seqboard_fw.common.words import tidy
from seqboard_fw.sequence.game import Game
from seqboard_fw.sequence.record import game_from
from seqboard_fw.session.session import Session
from seqboard_fw.storage import archive
from seqboard_fw.storage.file_reader import SealedFile
from seqboard_fw.storage.game_store import SCORE_LINE, GameStore, HeldGame
from seqboard_fw.storage.paths import FINISHED_GAMES, UNFINISHED_GAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator
    from typing import TypeVar

    Result = TypeVar("Result")


class EarlierGames:
    """As of the moment that it is made. Games that wait for room on the flash are included."""

    def __init__(self, session: Session, store: GameStore) -> None:
        self._session = session
        self._store = store
        self._note = ""  # of the game last read
        if session.game:
            store.follow(session.game)
        try:
            self.finished, self.unfinished = archive.number_and_list(store.held)
        except OSError:
            raise Illegal("flash_unreadable")

    def read(self, number: int, use: "Callable[[Iterable[bytes]], Result]", name: str) -> "Result":
        """Hands the lines of a game's record to `use`. A refusal calls the game `name`."""
        if number not in self.finished and number not in self.unfinished:
            raise Illegal("no_such_game", name=name)
        try:
            return use(self._lines(number))
        except OSError:
            raise Illegal("no_such_game", name=name)
        except Refusal as refusal:
            raise Illegal("game_unreadable", name=name, cause=refusal)

    def load(self, number: int) -> Game:
        if self._is_on_table(number):
            return self._session.current_game()
        self._note = ""
        game = self.read(number, game_from, str(number))
        game.note = self._note
        return game

    def resume(self, number: int, game: Game) -> None:
        """`game` is what `load` gave. The game that it replaces is kept in its turn."""
        if not self._is_on_table(number):
            waiting, held = self._held(number), self._store.held
            self._session.pass_score_to(game)  # first, since it may be cut short
            if waiting:
                held.remove(waiting)
            self._store.follow(game)
            if waiting:
                self._take_numbers(held[-1], waiting)
            elif number in self.finished:
                held[-1].number = number
            else:
                held[-1].resumed_from = number
        self._session.put_on_table(game)

    def _take_numbers(self, game: HeldGame, waiting: HeldGame) -> None:
        """Those that no later game has been given meanwhile."""
        given = [each.unfinished_number for each in self._store.held]
        if waiting.unfinished_number not in given:
            game.unfinished_number = waiting.unfinished_number
        if waiting.resumed_from not in given:
            game.resumed_from = waiting.resumed_from
        if waiting.is_finished or waiting.number not in self.finished:
            game.number = waiting.number

    def _lines(self, number: int) -> "Iterator[bytes]":
        if game := self._held(number):
            lines: Iterable[bytes] = (line.encode() for line in game.saved_lines())
        else:
            folder = FINISHED_GAMES if number in self.finished else UNFINISHED_GAMES
            lines = SealedFile(archive.path_of(number, folder), "game")
        for line in lines:
            between_slices()
            if not line.startswith(b"#"):
                yield line.rstrip()
            elif line.startswith(SCORE_LINE.encode()):
                self._note = tidy(line[len(SCORE_LINE) :])

    def _is_on_table(self, number: int) -> bool:
        held = self._store.held
        return bool(held) and held[-1] is self._held(number)

    def _held(self, number: int) -> HeldGame | None:
        for game in self._store.held:
            if game.is_finished:
                if game.number == number:
                    return game
            elif game.history and game.unfinished_number == number:
                return game
        return None
