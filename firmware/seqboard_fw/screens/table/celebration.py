"""A short show for a new sequence or the end of the game. Any touch skips it."""

from micropython import const

from seqboard_fw.common.language import say
from seqboard_fw.screens.app import App
from seqboard_fw.screens.pictures import board_picture
from seqboard_fw.sequence.board import OPEN
from seqboard_fw.sequence.game import DRAWN, Game
from seqboard_fw.sequence.lines import five_cells
from seqboard_fw.ui import keys, tunes
from seqboard_fw.ui import lights as ink
from seqboard_fw.ui.dialogs import Interlude
from seqboard_fw.ui.lights import Lights
from seqboard_fw.ui.text import LAST_ROW, Text

_SEQUENCE_MS = const(1800)
_END_MS = const(4000)
_SPARK_MS = const(120)
_CALM_MS = const(600)  # without a tap, between skipping the winner's show and a rematch


class Celebration(Interlude):
    app: App

    def __init__(self, app: App, game: Game, new_fives: list[int]) -> None:
        super().__init__(app, _SEQUENCE_MS if game.result is None else _END_MS)
        self._game = game
        self._is_pressed = False
        self._is_skipped = False  # the table shows through, but OK starts no rematch yet
        self._spark = 0  # the chip of each five that is white just now
        self._cells = [cell for five in new_fives for cell in five_cells(five)]
        chips = [cell for cell in self._cells if game.board.has_chip(cell)]
        self._side = game.board.holder(chips[0]) if chips else ink.WHITE
        if game.result is None:
            app.sound(tunes.SEQUENCE)
        else:
            app.sound(tunes.NO_WINNER if game.result == DRAWN else tunes.WIN)

    def press(self, key: int) -> None:
        self._is_pressed = True

    def smudge(self) -> None:
        self._is_pressed = False

    def tap(self, key: int) -> None:
        app, self._is_pressed = self.app, False
        if self._game.result is None:
            super().tap(key)
        elif self._is_skipped and key in (keys.BACK, keys.MENU, keys.HINT):
            app.close()
            app.top().press(key)
            app.top().tap(key)
        else:
            app.sound(())
            self._is_skipped, self._left_ms = True, _CALM_MS

    def tick(self, elapsed: int) -> None:
        if not self._is_pressed:  # or the finger would lift on the table
            super().tick(elapsed)
        spark = 4 - (self._left_ms // _SPARK_MS) % 5  # counts up as the time runs down
        if spark != self._spark:
            self._spark = spark
            self.app.lights.restart_blink()
            self.app.lights_are_stale = True

    def paint(self, lights: Lights) -> None:
        if self._is_skipped:
            super().paint(lights)
            return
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
        if self._is_skipped:
            return
        if self._game.result is None:
            words = say("table.sequence", side=self.app.side_names[self._side])
        else:
            words = say("table.well_played")
        text.paragraph(3, 5, "\n" + words)
        text.write(LAST_ROW, say("table.any_touch"))
