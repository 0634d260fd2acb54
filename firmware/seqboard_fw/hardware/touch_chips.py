"""The eleven touch chips as one surface: a word for each row of cells, and one for the buttons."""

from array import array

from machine import Pin
from micropython import const

from seqboard_fw.hardware import pads, pins
from seqboard_fw.hardware.drivers.i2c_bus import Bus
from seqboard_fw.hardware.drivers.mpr121 import MPR121
from seqboard_fw.hardware.drivers.tca9548a import TCA9548A

TYPE_CHECKING = False
if TYPE_CHECKING:
    from seqboard_fw.hardware.drivers.pin_buttons import PinButtons

BUTTONS = const(10)  # parts 0 to 9 are the rows' chips
MULTIPLEXER = const(11)
DISPLAY = const(12)  # no touch chip, but checked in turn with them

_ROWS = const(10)
_USUAL = (pads.USUAL_TOUCH, pads.USUAL_RELEASE)


class TouchChips:
    """A chip that fails is marked `out` and left alone until `check` has started it again."""

    def __init__(self) -> None:
        """It has no chips until `connect`."""
        self.words = array("H", bytes(2 * (_ROWS + 1)))
        self.lost_a_touch = False  # a chip failed under a finger, which is not the same as a lift
        self.has_unread = False  # any read may have released a chip's IRQ, with its news untold
        self._is_trying_usual = False
        self._channel = -1

    def connect(self, buttons: "MPR121 | PinButtons", bus: Bus | None, has_cells: bool) -> None:
        """`bus` is that of the buttons, if they have one. `set_thresholds` starts the chips."""
        for row in range(_ROWS):
            self.words[row] = 0
        self.parts = tuple(range(MULTIPLEXER + 1)) if has_cells else (BUTTONS,)
        self.out = 0  # one bit a part
        self._has_cells = has_cells
        self._thresholds = (0, 0)  # as in the settings
        self._panel_bus = bus
        self._chips = {BUTTONS: buttons}
        if has_cells:
            self._irq = Pin(pins.CELLS_IRQ, Pin.IN, Pin.PULL_UP)
            self.cells_bus = bus = Bus(pins.CELLS_BUS, pins.CELLS_SDA, pins.CELLS_SCL, pins.I2C_HZ)
            self.mux = TCA9548A(bus.i2c, pins.MUX_ADDRESS, Pin(pins.MUX_RESET, Pin.OUT, value=1))
            for row, (_, address) in enumerate(pins.ROW_CHIPS):
                self._chips[row] = MPR121(bus.i2c, address)

    def set_thresholds(self, touch: int, release: int) -> None:
        if (touch, release) != self._thresholds:
            self._thresholds = (touch, release)
            self._restart_all()

    def try_usual(self, is_trying: bool) -> None:
        """Puts the usual thresholds in force for a while, whatever the settings say."""
        self._is_trying_usual = is_trying
        if not self.is_usual():
            self._restart_all()

    def is_usual(self) -> bool:
        return self._thresholds == _USUAL

    def thresholds(self, part: int) -> bytearray:
        """Each pad's touch threshold, then its release threshold."""
        touch, release = _USUAL if self._is_trying_usual else self._thresholds
        return pads.thresholds(touch, release, self._has_cells, part == BUTTONS)

    def usual_thresholds(self, part: int) -> bytearray:
        return pads.thresholds(_USUAL[0], _USUAL[1], self._has_cells, part == BUTTONS)

    def restart(self, part: int, thresholds: bytearray | None = None) -> None:
        """Whatever lies on the chip's pads becomes their untouched state."""
        self.out |= 1 << part
        if part != MULTIPLEXER and self.words[part]:
            self.lost_a_touch = True
        self.check(part, thresholds)

    def _restart_all(self) -> None:
        of_any_row = self.thresholds(0)  # worked out once, which shortens every start
        for part in self.parts:
            self.restart(part, of_any_row if part < BUTTONS else None)

    def poll(self) -> bool:
        """Brings `words` up to date, and says whether they changed."""
        changed = self._note(BUTTONS, self._touched(BUTTONS))
        self._channel = -1  # the multiplexer may have browned out since
        if self._has_cells and (self.has_unread or not self._irq.value()):
            for row in range(_ROWS):
                if (word := self._touched(row)) != self.words[row]:
                    self.words[row], changed = word, True
                    if self._irq.value() and not self.has_unread:
                        break
            self.has_unread = False
        return changed

    def check(self, part: int, thresholds: bytearray | None = None) -> None:
        """Makes sure that a part is still running, or tries to start it."""
        try:
            self._channel = -1
            if part == MULTIPLEXER:
                self.mux.reset()
                self.mux.select(7)  # nothing is wired there
            elif (self.out >> part) & 1:
                self._reach(part).start_with(thresholds or self.thresholds(part))
            else:
                self._reach(part).check()
            self.out &= ~(1 << part)
        except OSError:
            self._fail(part)

    def catch_up(self, part: int) -> bool:
        """Reads a chip whose IRQ may never come: it has restarted, or the wire is broken."""
        return part != MULTIPLEXER and self._note(part, self._touched(part))

    def readings(self, part: int) -> tuple[list[int], int] | None:
        """A chip's signals and its untuned pads, for the self-test. None if it is out."""
        if part in self._chips and not (self.out >> part) & 1:
            try:
                self._channel, self.has_unread = -1, True
                chip = self._reach(part)
                return chip.signals(), chip.out_of_range()
            except OSError:
                self._fail(part)
        return None

    def button_signal(self, pad: int) -> int:
        try:
            return 0 if (self.out >> BUTTONS) & 1 else self._chips[BUTTONS].signal(pad)
        except OSError:
            self._fail(BUTTONS)
            return 0

    def _reach(self, part: int) -> "MPR121 | PinButtons":
        if part != BUTTONS:
            channel = pins.ROW_CHIPS[part][0]
            if channel != self._channel:
                self.mux.select(channel)
                self._channel = channel
        return self._chips[part]

    def _note(self, part: int, word: int) -> bool:
        if word == self.words[part]:
            return False
        self.words[part] = word
        return True

    def _touched(self, part: int) -> int:
        try:
            return 0 if (self.out >> part) & 1 else self._reach(part).touched()
        except OSError:
            self._fail(part)
            return 0

    def _fail(self, part: int) -> None:
        self.out |= 1 << part
        if part != MULTIPLEXER and self.words[part]:
            self.lost_a_touch = True
        if part != BUTTONS:
            self.cells_bus.free()  # first, while the clocks still reach the channel
            self.mux.reset()
            self._channel = -1
        elif self._panel_bus:
            self._panel_bus.free()
