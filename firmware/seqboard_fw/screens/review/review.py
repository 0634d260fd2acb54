"""Steps through a finished game on the grid, and points out the move on which it turned."""

from micropython import const

from seqboard_fw.common.language import say
from seqboard_fw.screens.pictures import board_picture
from seqboard_fw.screens.review import step_picture
from seqboard_fw.sequence import moves
from seqboard_fw.sequence.playback import Playback
from seqboard_fw.sequence.turning_point import Search
from seqboard_fw.ui import keys
from seqboard_fw.ui import lights as ink
from seqboard_fw.ui.screen import Screen
from seqboard_fw.ui.text import LAST_ROW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from seqboard_fw.screens.app import App
    from seqboard_fw.sequence.turning_point import TurningPoint
    from seqboard_fw.ui.lights import Lights
    from seqboard_fw.ui.text import Text

_MOVES_A_SLICE = const(4)


class Review(Screen):
    """A press only says which move is wanted. `think` gets there, on a copy of the game."""

    app: "App"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._game = game = app.session.current_game()
        self._playback = Playback(game)
        self._view = self._playback.view(None)  # on show: an onlooker's, with no hand
        self._wanted = 0  # how many moves
        self._wanted_before: int | None = None  # the touch in progress, which may be a smudge
        self._search: Search | None = None
        self._is_searching = game.result is not None
        self._awaits_turning = False  # it was asked for before it was found
        self._turning: TurningPoint | None = None

    def press(self, key: int) -> None:
        if not keys.is_arrow(key):
            return
        if self._wanted_before is None:
            self._wanted_before = self._wanted
        self._awaits_turning = False
        if key == keys.UP or key == keys.DOWN:
            self._wanted = 0 if key == keys.UP else len(self._game.history)
        else:
            self._step(1 if key == keys.RIGHT else -1)

    def _step(self, direction: int) -> None:
        """Passes over the drawing of a card, which shows nothing."""
        history, wanted = self._game.history, self._wanted + direction
        if 0 < wanted < len(history) and history[wanted - 1] == moves.DRAW:
            wanted += direction
        self._wanted = min(max(wanted, 0), len(history))

    def smudge(self) -> None:
        if self._wanted_before is not None:
            self._wanted, self._wanted_before = self._wanted_before, None

    def tap(self, key: int) -> None:
        self._wanted_before = None
        if key == keys.BACK:
            self.app.go("table")
            self.app.go("menu", True)
        elif key == keys.MENU:
            self.app.go("table")
        elif (key == keys.OK or key == keys.HINT) and self._is_searching:
            self._awaits_turning = True
        elif (key == keys.OK or key == keys.HINT) and self._turning:
            self._wanted = self._turning.number
        elif not keys.is_arrow(key):
            self.app.refuse()

    def think(self) -> bool:
        if self._view.move_count() != self._wanted:
            self._catch_up()
        elif self._is_searching:
            self._search_on()
        else:
            return False
        return True

    def _catch_up(self) -> None:
        playback = self._playback
        to_go = self._wanted - playback.move_count()
        if to_go < 0:
            playback.rewind()
        elif to_go:
            for _ in range(min(to_go, _MOVES_A_SLICE)):
                playback.step()
        else:
            self._view = playback.view(None)
            self.app.lights.restart_blink()
            self.app.redraw()

    def _search_on(self) -> None:
        if self._search is None:  # only now, so that the screen is up first
            self._search = Search(self._game)
        elif self._search.think():
            self._turning, self._search, self._is_searching = self._search.found, None, False
            if self._turning and self._awaits_turning:
                self._wanted = self._turning.number
            self._awaits_turning = False
            self.app.redraw()

    def paint(self, lights: "Lights") -> None:
        view = self._view
        board_picture.paint_chips(view, lights)
        if view.history and moves.has_cell(view.history[-1]):
            cell = moves.cell_of(view.history[-1])
            colour = view.board.holder(cell) if view.board.has_chip(cell) else ink.AMBER
            lights.inks[cell] = ink.BLINKING | colour
        step_picture.paint_choice(view, self._turning, lights)

    def write(self, text: "Text") -> None:
        view, turning = self._view, self._turning
        step_picture.write_step(view, len(self._game.history), turning, self.app.side_names, text)
        if self._awaits_turning:
            text.write(LAST_ROW, say("review.searching"))
            return
        is_elsewhere = turning.number != view.move_count() if turning else self._is_searching
        text.write(LAST_ROW, say("review.to_turning" if is_elsewhere else "review.to_leave"))
