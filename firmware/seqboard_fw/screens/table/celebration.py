"""A short show for a new sequence or the end of the game. Any touch skips it."""

from micropython import const

from seqboard_fw.common.language import say
from seqboard_fw.screens.app import App
from seqboard_fw.screens.table import board_picture
from seqboard_fw.screens.table.table import Table
from seqboard_fw.sequence.board import OPEN
from seqboard_fw.sequence.game import DRAWN, Game
from seqboard_fw.sequence.lines import five_cells
from seqboard_fw.ui import lights as ink
from seqboard_fw.ui import tunes
from seqboard_fw.ui.dialogs import Interlude
from seqboard_fw.ui.lights import Lights
from seqboard_fw.ui.text import LAST_ROW, Text

_SEQUENCE_MS = const(1800)
_END_MS = const(4000)
_SPARK_MS = const(120)


class Celebration(Interlude):
    app: App

    def __init__(self, app: App, game: Game, new_fives: list[int]) -> None:
        super().__init__(app, _SEQUENCE_MS if game.result is None else _END_MS)
        self._game = game
        self._spark = 0  # the chip of each five that is white just now
        self._cells = [cell for five in new_fives for cell in five_cells(five)]
        chips = [cell for cell in self._cells if game.board.has_chip(cell)]
        self._side = game.board.holder(chips[0]) if chips else ink.WHITE
        if game.result is None:
            app.sound(tunes.SEQUENCE)
        else:
            app.sound(tunes.NO_WINNER if game.result == DRAWN else tunes.WIN)

    def press(self, key: int) -> None:
        """The table's clock stands still under the show, so its pause begins as that ends."""
        table = self.app.bottom()
        if isinstance(table, Table):
            table.hold_off_rematch()

    def tick(self, elapsed: int) -> None:
        super().tick(elapsed)
        spark = 4 - (self._left_ms // _SPARK_MS) % 5  # counts up as the time runs down
        if spark != self._spark:
            self._spark = spark
            self.app.lights.restart_blink()
            self.app.lights_are_stale = True

    def paint(self, lights: Lights) -> None:
        game = self._game
        board_picture.paint_chips(game, lights)
        if game.result is not None:
            for cell in range(100):
                if game.board.holder(cell) == OPEN:
                    lights.inks[cell] = ink.WAVE | self._side
        for index in range(len(self._cells)):
            style = ink.FLASHING if index % 5 == self._spark else ink.BRIGHT
            lights.inks[self._cells[index]] = style | self._side

    def write(self, text: Text) -> None:
        self.app.bottom().write(text)
        if self._game.result is None:
            words = say("table.sequence", side=self.app.side_names[self._side])
        else:
            words = say("table.well_played")
        text.paragraph(3, 5, "\n" + words)
        text.write(LAST_ROW, say("table.any_touch"))
