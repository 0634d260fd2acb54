"""The chain of NeoPixels: gamma, brightness, order, and the cap on current."""

import time

import machine
import micropython
from micropython import const

CURRENT_CAP_MA = const(300)  # on top of what 100 dark LEDs draw; a USB port gives 500

_CELLS = const(100)
_DARK_LED_MA = const(1)
# A gamma of 2.2: 255 * (value / 255) ** 2.2, rounded. Working it out would slow every start.
_CURVE = (
    b"\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x01\x01\x01\x01\x01\x01\x01"
    b"\x01\x01\x01\x02\x02\x02\x02\x02\x02\x02\x03\x03\x03\x03\x03\x04\x04\x04\x04\x05\x05\x05"
    b"\x05\x06\x06\x06\x06\x07\x07\x07\x08\x08\x08\x09\x09\x09\x0a\x0a\x0b\x0b\x0b\x0c\x0c\x0d"
    b"\x0d\x0d\x0e\x0e\x0f\x0f\x10\x10\x11\x11\x12\x12\x13\x13\x14\x14\x15\x16\x16\x17\x17\x18"
    b"\x19\x19\x1a\x1a\x1b\x1c\x1c\x1d\x1e\x1e\x1f\x20\x21\x21\x22\x23\x23\x24\x25\x26\x27\x27"
    b"\x28\x29\x2a\x2b\x2b\x2c\x2d\x2e\x2f\x30\x31\x31\x32\x33\x34\x35\x36\x37\x38\x39\x3a\x3b"
    b"\x3c\x3d\x3e\x3f\x40\x41\x42\x43\x44\x45\x46\x47\x49\x4a\x4b\x4c\x4d\x4e\x4f\x51\x52\x53"
    b"\x54\x55\x57\x58\x59\x5a\x5b\x5d\x5e\x5f\x61\x62\x63\x64\x66\x67\x69\x6a\x6b\x6d\x6e\x6f"
    b"\x71\x72\x74\x75\x77\x78\x79\x7b\x7c\x7e\x7f\x81\x82\x84\x85\x87\x89\x8a\x8c\x8d\x8f\x91"
    b"\x92\x94\x95\x97\x99\x9a\x9c\x9e\x9f\xa1\xa3\xa5\xa6\xa8\xaa\xac\xad\xaf\xb1\xb3\xb5\xb6"
    b"\xb8\xba\xbc\xbe\xc0\xc2\xc4\xc5\xc7\xc9\xcb\xcd\xcf\xd1\xd3\xd5\xd7\xd9\xdb\xdd\xdf\xe1"
    b"\xe3\xe5\xe7\xea\xec\xee\xf0\xf2\xf4\xf6\xf8\xfb\xfd\xff"
)
# A lower brightness gets less of the cap too, or every step would look alike on a crowded board.
# Its share falls more slowly than the brightness does, so that few boards count as crowded.
_CROWDED_POWER = 0.6
_BIT_TIMING_NS = (300, 950, 700, 550)  # high and low for a zero, then for a one
_LATCH_US = const(300)


class NeoPixels:
    def __init__(
        self,
        pin: machine.Pin,
        full_colour_ma: int,
        positions: bytes,
        order: str = "grb",
        length: int = _CELLS,
    ) -> None:
        """`full_colour_ma` is what one colour of one LED draws at 255.

        A `w` in `order` stays dark, since its tint is unknown and the palettes are balanced.
        """
        self._pin = pin
        self._full_colour_ma = full_colour_ma
        self._cap = (CURRENT_CAP_MA - _DARK_LED_MA * (length - _CELLS)) * 255 // full_colour_ma
        self._budget = self._cap  # the most a frame may add up to
        self._gain = 0  # in 256ths
        self._positions = positions
        self._offsets = bytes([order.index(colour) for colour in "rgb"])  # in an LED's bytes
        self._led_bytes = len(order)
        self._frame = bytearray(len(order) * length)

    def set_peak(self, peak: int, taken_ma: int = 0) -> None:
        """The brightness: what is sent for a colour at full. `taken_ma` comes off the cap."""
        cap = self._cap - (taken_ma * 255 + self._full_colour_ma - 1) // self._full_colour_ma
        self._gain = peak + 1 if peak else 0
        # `_dim` leaves every lit byte at 1 or more, so the budget must allow that.
        self._budget = max(3 * _CELLS, int(cap * (peak / 255) ** _CROWDED_POWER))

    def cell_at(self, position: int) -> int:
        """Of the LEDs that the grid uses, counted along the chain."""
        return list(self._positions).index(sorted(self._positions)[position])

    def show(self, colours: bytearray) -> None:
        """Takes red, green and blue for each cell in reading order. Allocates nothing."""
        total = self._encode(colours)
        if total > self._budget:
            self._dim(total)
        machine.bitstream(self._pin, 0, _BIT_TIMING_NS, self._frame)
        time.sleep_us(_LATCH_US)

    @micropython.viper
    def _encode(self, colours: object) -> int:
        source = ptr8(colours)  # type: ignore[arg-type]
        frame, curve, positions = ptr8(self._frame), ptr8(_CURVE), ptr8(self._positions)
        offsets, gain, led_bytes = ptr8(self._offsets), int(self._gain), int(self._led_bytes)
        total = 0
        for cell in range(100):
            # Rounded up, so that the faintest light survives the lowest brightness.
            red = (curve[source[3 * cell]] * gain + 255) >> 8
            green = (curve[source[3 * cell + 1]] * gain + 255) >> 8
            blue = (curve[source[3 * cell + 2]] * gain + 255) >> 8
            led = led_bytes * positions[cell]
            frame[led + offsets[0]] = red
            frame[led + offsets[1]] = green
            frame[led + offsets[2]] = blue
            total += red + green + blue
        return total

    @micropython.viper
    def _dim(self, total: int) -> object:
        """Brings the frame within the budget. What is lit keeps 1, and the rest is scaled."""
        frame, size, lit = ptr8(self._frame), int(len(self._frame)), 0  # noqa: RUF046  (viper's cast)
        for index in range(size):
            if frame[index]:
                lit += 1
        in_256 = ((int(self._budget) - lit) << 8) // (total - lit)
        for index in range(size):
            if frame[index]:
                frame[index] = 1 + (((frame[index] - 1) * in_256) >> 8)
        return None
