"""Buttons with a pin each: push buttons to ground, or TTP223 modules. They answer as an MPR121."""

from machine import Pin
from micropython import const

_BUTTONS = const(10)
_PRESSED_SIGNAL = const(256)  # above any threshold


class PinButtons:
    """Bounce is left to `ui/contacts.py`, which takes it out of every pad."""

    def __init__(self, gpios: list[int | None], pressed_level: int) -> None:
        pull = Pin.PULL_DOWN if pressed_level else Pin.PULL_UP  # so a loose wire presses nothing
        self._pins = [None if gpio is None else Pin(gpio, Pin.IN, pull) for gpio in gpios]
        self._pressed_level = pressed_level
        self._stuck = 0

    def start_with(self, thresholds: bytearray) -> None:
        """A button that is down now does not count until it has been up."""
        self._stuck = self._pressed()

    def check(self) -> None:
        pass

    def touched(self) -> int:
        pressed = self._pressed()
        self._stuck &= pressed
        return pressed & ~self._stuck

    def out_of_range(self) -> int:
        return 0

    def signals(self) -> list[int]:
        return [self.signal(button) for button in range(_BUTTONS)]

    def signal(self, button: int) -> int:
        return _PRESSED_SIGNAL * ((self._pressed() >> button) & 1)

    def _pressed(self) -> int:
        pressed = 0
        for button in range(len(self._pins)):
            pin = self._pins[button]
            if pin and pin.value() == self._pressed_level:
                pressed |= 1 << button
        return pressed
