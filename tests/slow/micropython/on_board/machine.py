"""Just enough of a pcb board to run the loop, allocating nothing, so that the heap shows the
firmware alone. The simulator's chip models are the ones that check the drivers.
"""

import sys
import time
from array import array

# As in the firmware's `hardware/pins.py`, which cannot be imported once it is linked.
_PCB_STRAP, _CELLS_BUS, _MUX, _DISPLAY, _FIRST_CHIP = 15, 0, 0x70, 0x3C, 0x5A

on_output = len  # called with each frame of the lights, and all that is sent to the display
pads = array("H", bytes(22))  # one bit a finger: ten rows, then the buttons
frames = array("I", [0])
mem32 = {0x40058000: 0, 0x4005800C: 0}
_reported = array("H", bytes(22))


def finger(key, is_down):
    bit = 1 << key % 10
    pads[key // 10] = pads[key // 10] & ~bit | bit * is_down


class Pin:
    IN, OUT, OPEN_DRAIN, PULL_UP, PULL_DOWN = range(5)

    def __init__(self, gpio, mode=None, pull=None, value=None):
        self._gpio = gpio

    def init(self, mode, pull, value):
        pass

    def value(self, level=None):
        """The strap is low, and so is the IRQ line while a row has news."""
        for row in range(10):
            if pads[row] != _reported[row]:
                return 0
        return self._gpio != _PCB_STRAP


class I2C:
    def __init__(self, number, sda, scl, freq, timeout):
        self._is_panel = number != _CELLS_BUS
        self._channels = 0

    def writeto(self, address, data):
        self._channels = data[0]

    def writeto_mem(self, address, register, data):
        if address == _DISPLAY:
            on_output(data)

    def readfrom(self, address, count):
        if not 0x5A <= address <= 0x5D and address != _MUX:
            raise OSError(5)
        return bytes(count)

    def readfrom_mem(self, address, register, count):
        return bytes(count)

    def readfrom_mem_into(self, address, register, word):
        value = 0x24 if register == 0x5D else 0xCA if register == 0x5E else 0
        if register == 0:
            row = self._row_at(address)
            value = _reported[row] = pads[row]
        word[0], word[1] = value & 0xFF, value >> 8

    def _row_at(self, address):
        for row in range(0 if self._is_panel else 10):
            if self._channels == 1 << row // 4 and address == _FIRST_CHIP + row % 4:
                return row
        return 10


class PWM:
    def __init__(self, pin):
        pass

    def freq(self, hertz):
        pass

    def duty_u16(self, duty):
        pass


class WDT:
    def __init__(self, timeout):
        pass

    def feed(self):
        pass


class Timer:
    def __init__(self, number):
        pass

    def init(self, period, callback):
        pass

    def deinit(self):
        pass


def bitstream(pin, encoding, timing, data):
    frames[0] += 1
    on_output(data)
    time.sleep_ms(3)


def reset():
    sys.exit("the firmware restarted itself")
