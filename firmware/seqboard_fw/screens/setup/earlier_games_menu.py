"""The games that the board has kept. One is shown on the grid before it is put on the table."""

from seqboard_fw.common.errors import Illegal, Refusal
from seqboard_fw.common.language import say
from seqboard_fw.common.long_work import between_slices
from seqboard_fw.screens.app import App
from seqboard_fw.screens.phrases import result_words
from seqboard_fw.screens.pictures import board_picture
from seqboard_fw.sequence.game import Game
from seqboard_fw.storage.earlier_games import EarlierGames
from seqboard_fw.ui.dialogs import Question
from seqboard_fw.ui.lights import Lights
from seqboard_fw.ui.menu import Entry, Menu


class EarlierGamesMenu(Menu):
    app: App
    title = "menu.earlier_games"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        kept = EarlierGames(app.session, app.saves.games)
        self._number = say("earlier.number", number="{}")  # once, for a hundred games
        self._entries = [
            self._entry(kind, number)
            for kind, numbers in (
                ("earlier.unfinished", kept.unfinished),
                ("earlier.finished", kept.finished),
            )
            for number in reversed(numbers)
        ]
        if not self._entries:
            raise Illegal("no_earlier_games")

    def entries(self) -> list[Entry]:
        return self._entries

    def _entry(self, kind: str, number: int) -> Entry:
        between_slices()
        label = self._number.replace("{}", str(number))
        return Entry(kind, lambda: self.app.go("earlier_game", number), label)


def offer(app: App, number: int) -> Question:
    kept = EarlierGames(app.session, app.saves.games)
    try:
        game = kept.load(number)
    except Refusal:
        raise Illegal("game_damaged", name=number)
    return _Offer(app, kept, number, game)


class _Offer(Question):
    def __init__(self, app: App, kept: EarlierGames, number: int, game: Game) -> None:
        count, names = len(game.history), app.side_names
        if game.result is None:
            standing = board_picture.score_line(game, names)
        else:
            standing = result_words(game, names)
        lines = (
            say("earlier.players", count=game.options.players),
            say("earlier.one_move" if count == 1 else "earlier.moves", count=count),
            standing,
            say("earlier.ask_resume"),
        )
        title = say("earlier.game_number", number=number)
        super().__init__(app, title, "\n".join(lines), lambda: kept.resume(number, game))
        self._game = game

    def paint(self, lights: Lights) -> None:
        board_picture.paint_chips(self._game, lights)
        board_picture.paint_last_move(self._game, lights)
