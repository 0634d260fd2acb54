"""Asks which five to lock when a move makes more than five in a row."""

from seqboard_fw.common.language import say
from seqboard_fw.screens.app import App
from seqboard_fw.screens.pictures import board_picture
from seqboard_fw.sequence import moves
from seqboard_fw.sequence.game import Game
from seqboard_fw.sequence.lines import five_cells
from seqboard_fw.sequence.write_notation import five_name
from seqboard_fw.ui import keys
from seqboard_fw.ui import lights as ink
from seqboard_fw.ui.lights import Lights
from seqboard_fw.ui.screen import Screen
from seqboard_fw.ui.text import LAST_ROW, Text, spread


class FiveChooser(Screen):
    app: App
    asks = True

    def __init__(self, app: App, game: Game, move: int, choices: list[list[int]]) -> None:
        super().__init__(app)
        self._game = game
        self._move = move
        self._choices = choices
        self._chosen = 0

    def _cells(self, choice: int) -> list[int]:
        return [cell for five in self._choices[choice] for cell in five_cells(five)]

    def press(self, key: int) -> None:
        if keys.is_arrow(key):
            direction = 1 if key == keys.RIGHT or key == keys.DOWN else -1
            self._chosen = (self._chosen + direction) % len(self._choices)

    def tap(self, key: int) -> None:
        if key == keys.BACK:
            self.app.close()
        elif key == keys.OK or key in self._cells(self._chosen):
            self.app.play(moves.locking(self._move, self._choices[self._chosen]), self._game.turn)
        elif key == keys.HINT:
            self.app.open_help()
        elif keys.is_cell(key):
            self._slide_to(key)

    def _slide_to(self, cell: int) -> None:
        """To the choice that has this cell and otherwise differs least."""
        lit = set(self._cells(self._chosen))
        having = [index for index in range(len(self._choices)) if cell in self._cells(index)]
        if having:
            self._chosen = min(having, key=lambda index: len(set(self._cells(index)) - lit))
        else:
            self.app.refuse()

    def paint(self, lights: Lights) -> None:
        board_picture.paint_chips(self._game, lights)
        for cell in self._cells(self._chosen):
            lights.inks[cell] = ink.BLINKING | self._game.side_to_move()

    def write(self, text: Text) -> None:
        names = self.app.side_names
        text.title(say("fives.which", side=names[self._game.side_to_move()]))
        text.write(1, board_picture.score_line(self._game, names))
        text.paragraph(2, 3, " ".join([five_name(five) for five in self._choices[self._chosen]]))
        has_pads = self.app.hardware.has_cell_pads
        text.paragraph(4, 6, say("fives.touch_to_shift" if has_pads else "fives.arrows_shift"))
        place = f"{self._chosen + 1}/{len(self._choices)}"
        text.write(LAST_ROW, spread(say("fives.lock_these"), place))
