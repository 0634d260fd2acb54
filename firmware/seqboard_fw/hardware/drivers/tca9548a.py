"""TCA9548A I2C multiplexer: connects one of its eight channels to the bus."""

import time

from machine import I2C, Pin


class TCA9548A:
    def __init__(self, bus: I2C, address: int, reset_pin: Pin) -> None:
        self._bus = bus
        self._address = address
        self._reset_pin = reset_pin
        self._control = bytearray(1)

    def select(self, channel: int) -> None:
        self._control[0] = 1 << channel
        self._bus.writeto(self._address, self._control)

    def reset(self) -> None:
        """Cuts off every channel, even one whose chip is holding the bus."""
        self._reset_pin.value(0)
        time.sleep_us(1)
        self._reset_pin.value(1)
