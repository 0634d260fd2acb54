"""A list to choose from with the arrows."""

from micropython import const

from seqboard_fw.common.language import say
from seqboard_fw.ui import keys
from seqboard_fw.ui.font import DOWN_SIGN, RIGHT_SIGN, TICK, UP_SIGN
from seqboard_fw.ui.screen import Screen
from seqboard_fw.ui.text import LAST_ROW, Text, spread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from seqboard_fw.ui.screen import Host

_VISIBLE = const(6)
_HOW_TO_USE = "keys.use_arrows"


class Entry:
    """OK runs `act`. LEFT and RIGHT call `step` with -1 or 1, as does OK without an `act`.

    The label and the value are words, or keys that are looked up only when they are read.
    """

    def __init__(
        self,
        label: str,
        act: "Callable[[], None] | None" = None,
        value: str = "",
        step: "Callable[[int], None] | None" = None,
    ) -> None:
        self.key = label
        self.act = act
        self.state = value
        self.step = step

    @property
    def label(self) -> str:
        return say(self.key)

    @property
    def value(self) -> str:
        return say(self.state)


def tick_box(label: str, is_ticked: int, toggle: "Callable[[int], None]", item: int) -> Entry:
    return Entry(label, None, "[" + (TICK if is_ticked else " ") + "]", lambda _: toggle(item))


class Menu(Screen):
    title = ""

    def __init__(self, app: "Host") -> None:
        super().__init__(app)
        self._chosen = 0
        self._advice = ""  # on the last row, until the next touch
        # What the touch in progress has done, in case it proves a smudge.
        self._chosen_before: int | None = None
        self._steps: list[tuple[int, str]] = []  # each one's direction, and the value before it

    def entries(self) -> list[Entry]:
        """Asked for afresh each time, so values and labels are always current."""
        raise NotImplementedError

    def mark_first(self) -> None:
        self._chosen = 0

    def holds_back(self, key: int) -> bool:
        return key == keys.LEFT or key == keys.RIGHT

    def may_repeat(self) -> bool:
        """Only a number runs on. A slow press would leave a switch either way."""
        return self.entries()[self._chosen].value[:1].isdigit()

    def decline(self, advice: str) -> None:
        """Answers a touch that does nothing, in one line."""
        self._advice = advice
        self.app.refuse()

    def hold_hand(self, is_held: bool) -> None:
        if is_held:
            self.decline(_HOW_TO_USE)

    def press(self, key: int) -> None:
        self._advice = _HOW_TO_USE if keys.is_cell(key) else ""
        if key == keys.UP or key == keys.DOWN:
            if self._chosen_before is None:
                self._chosen_before = self._chosen
            self._chosen = (self._chosen + (1 if key == keys.DOWN else -1)) % len(self.entries())
        elif key == keys.LEFT or key == keys.RIGHT:
            entry, direction = self.entries()[self._chosen], 1 if key == keys.RIGHT else -1
            if entry.step:
                self._steps.append((direction, entry.state))
                entry.step(direction)
            else:
                self.decline(_HOW_TO_USE)

    def smudge(self) -> None:
        while self._steps:
            direction, value = self._steps.pop()
            entry = self.entries()[self._chosen]
            if entry.step and entry.state != value:  # a step at a number's end did nothing
                entry.step(-direction)
        if self._chosen_before is not None:
            self._chosen, self._chosen_before = self._chosen_before, None
        self._advice = ""

    def tap(self, key: int) -> None:
        self._chosen_before, self._steps = None, []
        if key == keys.OK:
            entry = self.entries()[self._chosen]
            if entry.act:
                entry.act()
            elif entry.step:
                entry.step(1)
        elif key == keys.BACK:
            self.app.close()
        elif key == keys.MENU:
            self.app.close_all()
        elif key == keys.HINT:
            self.app.open_help()
        elif not keys.is_arrow(key):
            self.decline(_HOW_TO_USE)

    def write(self, text: Text) -> None:
        self._write_entries(text, self.entries())

    def _write_entries(self, text: Text, entries: list[Entry]) -> None:
        first = max(0, min(self._chosen - _VISIBLE + 2, len(entries) - _VISIBLE))
        more = (UP_SIGN if first else "") + (DOWN_SIGN if first + _VISIBLE < len(entries) else "")
        text.heading(spread(say(self.title), more))  # a bar here would merge with the marker's
        for row, entry in enumerate(entries[first : first + _VISIBLE], 1):
            marker = RIGHT_SIGN if first + row - 1 == self._chosen else " "
            line = spread(marker + entry.label, entry.value)
            text.write(row, line, marker == RIGHT_SIGN)
        how = "keys.changing" if entries[self._chosen].step else "keys.choosing"
        text.write(LAST_ROW, say(self._advice or how), bool(self._advice))
