"""The coupon's test: three pages, which need no display. See docs/coupon.md."""

from micropython import const

from seqboard_fw.common.language import say
from seqboard_fw.hardware.coupon import LED_OF_PAD
from seqboard_fw.screens.app import App
from seqboard_fw.ui import keys
from seqboard_fw.ui import lights as ink
from seqboard_fw.ui.lights import Lights
from seqboard_fw.ui.screen import Screen
from seqboard_fw.ui.text import LAST_ROW, Text, spread

_CELLS = const(9)
_RED_CHIP = ink.STEADY | 2
_CORNER = ink.SOFT | ink.WHITE
_SIDE_BY_SIDE = (
    (ink.STEADY, ink.STEADY | 1, _RED_CHIP)
    + (ink.BRIGHT, ink.BRIGHT | 1, ink.BRIGHT | 2)
    + (_CORNER, ink.FAINT | ink.WHITE, ink.OFF)
)


class _Page(Screen):
    """Counts steps of `step_ms`, and lights each of the nine cells by `ink_of`."""

    app: App
    shows_faults = False  # their amber would cover the first cell of a coupon with no display
    step_ms = 0

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._cells = [app.hardware.cell_at(position) for position in LED_OF_PAD]
        self.step = 0
        self._left_ms = self.step_ms

    def ink_of(self, pad: int) -> int:
        raise NotImplementedError

    def advance(self) -> None:
        self.step += 1

    def tick(self, elapsed: int) -> None:
        self._left_ms -= elapsed
        if self._left_ms <= 0:
            self._left_ms = self.step_ms
            self.advance()
            self.app.wake()  # a dimmed coupon would be misjudged
            self.app.redraw()

    def tap(self, key: int) -> None:
        following = _PAGES.index(type(self)) + 1
        if key == keys.HINT and following < len(_PAGES):
            self.app.close()
            self.app.open(_PAGES[following](self.app))
        elif key in (keys.HINT, keys.BACK):
            self.app.close()

    def paint(self, lights: Lights) -> None:
        lights.fill(ink.OFF)
        for pad, cell in enumerate(self._cells):
            lights.inks[cell] = self.ink_of(pad)

    def explain_page(self, text: Text, name: str, words: str) -> None:
        text.title(spread(say(name), f"{_PAGES.index(type(self)) + 1}/{len(_PAGES)}"))
        text.paragraph(2, 6, words)
        text.write(LAST_ROW, say("coupon.next_or_stop"))


class Chain(_Page):
    step_ms = 300

    def ink_of(self, pad: int) -> int:
        reached = self.step % (2 * _CELLS)  # all nine stay lit for the second half
        return _RED_CHIP if LED_OF_PAD[pad] <= reached else ink.OFF

    def write(self, text: Text) -> None:
        self.explain_page(text, "coupon.chain", say("coupon.red_spreads"))


class _Colours(_Page):
    step_ms = 2500
    _SHOWS = 5  # each side's chip, a corner, and all side by side

    def ink_of(self, pad: int) -> int:
        shown = self.step % self._SHOWS
        return (ink.STEADY, ink.STEADY | 1, _RED_CHIP, _CORNER, _SIDE_BY_SIDE[pad])[shown]

    def write(self, text: Text) -> None:
        names = self.app.side_names + ("coupon.a_corner", "coupon.everything")
        shown = say(names[self.step % self._SHOWS])
        self.explain_page(text, "coupon.colours", say("coupon.which_cell", name=shown))


class _Touch(_Page):
    step_ms = 100

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._signals: list[int] | None = None
        self._strongest = [0] * _CELLS
        self.advance()

    def advance(self) -> None:
        self._signals = self.app.hardware.signals(keys.BUTTON_ROW)
        if self._signals:
            self._strongest = [max(pair) for pair in zip(self._strongest, self._signals)]

    def tap(self, key: int) -> None:
        """Every cell is under test here, the one that says BACK too."""
        if key == keys.HINT:
            super().tap(key)

    def ink_of(self, pad: int) -> int:
        if not self._signals:
            return ink.BREATHING | ink.AMBER
        is_touched = self._signals[pad] > self.app.session.settings.number("touch_threshold")
        return (ink.STEADY if is_touched else ink.FAINT) | ink.WHITE

    def write(self, text: Text) -> None:
        text.title(say("coupon.touch"))
        if self._signals:
            for row in range(5):
                pads = (pad for pad in (row, row + 5) if pad < _CELLS)
                text.write(
                    1 + row, "  ".join([self._reading(pad, self._signals[pad]) for pad in pads])
                )
        else:
            text.paragraph(2, 6, say("coupon.no_answer"))
        text.write(LAST_ROW, say("coupon.hint_stops"))

    def _reading(self, pad: int, signal: int) -> str:
        return f"{pad + 1}:{max(signal, -99):3}/{self._strongest[pad]:<3}"


_PAGES: "tuple[type[_Page], ...]" = (Chain, _Colours, _Touch)


def show_page(app: App, page: int = 0) -> None:
    """For the `coupon` request. One past the last page only ends it."""
    if page < len(_PAGES):
        app.wake()
        app.open(_PAGES[page](app))
