"""A chain of NeoPixels laid out as a square, with the grid of 100 cells over it."""

from collections.abc import Mapping, Sequence

Colour = tuple[int, int, int]

LATCH_US = 280
_DARK_LED_MA = 1
# Pulses that both the WS2812B and the SK6812 accept, in nanoseconds.
_ZERO_HIGH, _ONE_HIGH, _SHORTEST_BIT = range(220, 381), range(580, 1001), 1200


class BadTiming(AssertionError):
    """The LEDs would misread these pulses."""


class LedChain:
    def __init__(self, full_colour_ma: int) -> None:
        self.is_serpentine = True
        self.length = 100  # a shorter chain leaves the last cells dark
        self.order = "grb"  # of each LED's bytes
        self.is_powered = True
        self.data = bytes(300)  # each LED's bytes, along the chain
        self.frames = 0
        self.most_ma = 0.0  # the most that any frame has drawn, beyond 100 dark LEDs
        self._full_colour_ma = full_colour_ma
        self._received = 0  # bytes since the last latch
        self._side, self._margins, self._turns, self._is_mirrored = 10, (0, 0), 0, False
        self._quiet_from_us = -LATCH_US

    def lay_out(self, parts: Mapping[str, str], full_colour_ma: int) -> None:
        """Becomes the grid that these settings are right for."""
        self._full_colour_ma = full_colour_ma
        self._side, self._margins = int(parts["led_panel"].partition("x")[0]), (0, 0)
        if self._side > 10:
            columns, lines = map(int, parts["led_window"].split(","))
            self._margins = columns, lines
        self.is_serpentine = parts["led_order"] == "serpentine"
        self._turns, self._is_mirrored = int(parts["rotation"]) // 90, parts["mirror"] == "on"
        self.order, self.length = parts["colour_order"], self._side**2
        self.data = bytes(len(self.order) * self.length)

    def set_power(self, is_on: bool) -> None:
        self.is_powered = is_on
        if not is_on:
            self.data = bytes(len(self.data))

    def receive(self, data: bytes, already: int = 0) -> None:
        """A frame, after `already` bytes of it. LEDs past its end keep their colour."""
        if self.is_powered:
            frame = self.data[:already] + data + self.data[already + len(data) :]
            self.data = frame[: len(self.order) * self.length].ljust(len(self.data), b"\0")
            self.frames += 1
            dark_ma = _DARK_LED_MA * max(0, self.length - 100)
            self.most_ma = max(self.most_ma, dark_ma + sum(self.data) * self._full_colour_ma / 255)

    def receive_pulses(self, data: bytes, timing: Sequence[int], now_us: int) -> int:
        """Returns their length in microseconds. Without a latch, they continue the last frame."""
        zero_high, zero_low, one_high, one_low = timing
        bit_ns = min(zero_high + zero_low, one_high + one_low)
        if zero_high not in _ZERO_HIGH or one_high not in _ONE_HIGH or bit_ns < _SHORTEST_BIT:
            raise BadTiming(f"pulses of {tuple(timing)} ns")
        if now_us - self._quiet_from_us >= LATCH_US:
            self._received = 0
        self.receive(data, self._received)
        self._received += len(data)
        duration = len(data) * 8 * bit_ns // 1000
        self._quiet_from_us = now_us + duration
        return duration

    def along_the_chain(self) -> list[Colour]:
        """Red, green and blue for every LED. A white light adds to all three."""
        size = len(self.order)
        red, green, blue = (self.data[self.order.index(each) :: size] for each in "rgb")
        chain = list(zip(red, green, blue, strict=True))
        if "w" in self.order:
            whites = self.data[self.order.index("w") :: size]
            return [
                (min(255, red + white), min(255, green + white), min(255, blue + white))
                for (red, green, blue), white in zip(chain, whites, strict=True)
            ]
        return chain

    def colours(self) -> list[Colour]:
        """Red, green and blue for each cell, in reading order."""
        chain, side, (left, top) = self.along_the_chain(), self._side, self._margins
        lines = [chain[start : start + side] for start in range(0, side * side, side)]
        if self.is_serpentine:
            lines[1::2] = [line[::-1] for line in lines[1::2]]
        rows = [line[left : left + 10] for line in lines[top : top + 10]]
        for _ in range(self._turns):  # the grid lies turned as far back as the picture is turned
            rows = [list(row) for row in zip(*rows, strict=True)][::-1]
        return [colour for row in rows for colour in (row[::-1] if self._is_mirrored else row)]
