"""A way back from thresholds that leave the buttons deaf, or always touched.

It reads MENU's signal itself, which no threshold affects. It runs only once someone has set
thresholds of their own.
"""

from micropython import const

from seqboard_fw.common.errors import Illegal
from seqboard_fw.hardware.touch_chips import BUTTONS, TouchChips
from seqboard_fw.screens.app import App
from seqboard_fw.screens.usual_touch import usual_touch_question
from seqboard_fw.ui import keys
from seqboard_fw.ui.screen import Screen

_MENU_PAD = keys.MENU - keys.FIRST_BUTTON
_ADVICE_MS = const(200)
_HOLD_MS = const(5000)
_ASKING_MS = const(15_000)


class TouchRescue:
    def __init__(self, touch: TouchChips, app: App) -> None:
        self._touch = touch
        self._app = app
        self._usual = touch.usual_thresholds(BUTTONS)[2 * _MENU_PAD]
        self._question: Screen | None = None
        self._ms = 0  # for which MENU has been held, or the question shown

    def check(self, elapsed: int) -> None:
        self._ms += elapsed
        if self._question:
            self._follow_question()
        elif self._touch.is_usual() or self._touch.button_signal(_MENU_PAD) <= self._usual:
            self._ms = 0
        elif self._ms >= _HOLD_MS:
            self._ask()
        elif self._ms == _ADVICE_MS and not (self._touch.words[BUTTONS] >> _MENU_PAD) & 1:
            self._app.remark(Illegal("pads_too_dull"))

    def _ask(self) -> None:
        """The usual thresholds hold meanwhile, so that the question can be answered."""
        self._question, self._ms = usual_touch_question(self._app), 0
        self._touch.try_usual(True)
        self._app.wake()
        self._app.open(self._question)

    def _follow_question(self) -> None:
        if self._app.top() is not self._question:
            self._question, self._ms = None, 0
            self._touch.try_usual(False)
        elif self._ms >= _ASKING_MS:
            self._app.close()
