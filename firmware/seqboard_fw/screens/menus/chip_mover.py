"""With real cards, asks which chip was misplaced and where it belongs."""

from seqboard_fw.common.errors import Illegal
from seqboard_fw.common.language import say
from seqboard_fw.screens.app import App
from seqboard_fw.screens.phrases import cell_words, move_words, say_cell
from seqboard_fw.screens.pictures import board_picture
from seqboard_fw.sequence import moves
from seqboard_fw.sequence.correction import placing_of
from seqboard_fw.sequence.read_notation import read_move
from seqboard_fw.ui import cursor, keys, tunes
from seqboard_fw.ui import lights as ink
from seqboard_fw.ui.lights import Lights
from seqboard_fw.ui.screen import Screen
from seqboard_fw.ui.text import LAST_ROW, Text


class ChipMover(Screen):
    app: App
    asks = True

    def __init__(self, app: App, chip: int | None = None) -> None:
        super().__init__(app)
        self._game = app.session.current_game()
        self._chip: int | None = None
        self._cursor: int | None = None
        self._notice = ""
        if chip is not None:
            self._take(chip)

    def _take(self, chip: int) -> None:
        placing_of(self._game, chip)  # refuses now, rather than after the second choice
        self._chip, self._cursor = chip, None

    def explain(self, cause: str) -> None:
        self._notice = cause

    def press(self, key: int) -> None:
        self._notice = ""
        if keys.is_arrow(key):
            start = self._chip if self._cursor is None else self._cursor
            self._cursor = cursor.MIDDLE if start is None else cursor.step(start, key)

    def tap(self, key: int) -> None:
        if key == keys.BACK or key == keys.MENU:
            self.app.close()
        elif key == keys.HINT:
            self.app.open_help()
        elif self._cursor is not None and key in (keys.OK, self._cursor):
            self._choose(self._cursor)
        elif keys.is_cell(key) and self._chip is None:
            self._take(key)
        elif keys.is_cell(key):
            self._cursor = key
        elif not keys.is_arrow(key):
            self.app.refuse()

    def _choose(self, cell: int) -> None:
        if self._chip is None:
            self._take(cell)
            return
        try:
            self.app.session.correct(self._chip, cell)
        except Illegal as refusal:
            if refusal.code == "later_move_fails":
                refusal.values["move"] = _in_players_words(str(refusal.values["move"]))
            raise
        self.app.sound(tunes.PLACED)

    def paint(self, lights: Lights) -> None:
        board, colour = self._game.board, ink.WHITE
        board_picture.paint_chips(self._game, lights)
        if self._chip is not None:
            colour = board.holder(self._chip)
            lights.inks[self._chip] = ink.FLASHING | colour
        if self._cursor is not None:
            lights.inks[self._cursor] = ink.BLINKING | colour

    def write(self, text: Text) -> None:
        has_pads = self.app.hardware.has_cell_pads
        text.title(say("menu.move_chip"))
        if self._chip is not None:
            text.write(1, say_cell("mover.from_cell", self._chip))
        lines = [say("mover.which_chip" if self._chip is None else "mover.where_to")]
        if self._cursor is None:
            lines.append(say("mover.touch_it" if has_pads else "mover.use_arrows"))
        else:
            lines.append(cell_words(self._cursor) + "?")
            lines.append(say("keys.touch_again" if has_pads else "mover.ok_is_yes"))
        text.paragraph(2 if self._notice else 3, 6, self._notice or "\n".join(lines))
        text.write(LAST_ROW, say("mover.leave_it"))


def _in_players_words(notation: str) -> str:
    move = read_move(notation.lower())
    return cell_words(moves.cell_of(move)) if moves.has_cell(move) else move_words(move)
