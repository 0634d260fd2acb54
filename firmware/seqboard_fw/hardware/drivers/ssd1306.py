"""SSD1306 128x64 OLED, written one page of eight pixel rows at a time."""

from machine import I2C
from micropython import const

_COMMANDS = const(0x00)  # the control byte that leads a transfer
_DATA = const(0x40)
_PAGE_START = const(0xB0)


class SSD1306:
    _setup = (
        b"\xd5\x80"  # the usual clock
        b"\xa8\x3f"  # 64 rows
        b"\xd3\x00\x40"  # no vertical offset
        b"\x8d\x14"  # charge pump on
        b"\x20\x02"  # page addressing
        b"\xa1\xc8"  # column 0 at the left and row 0 at the top, with the header above
        b"\xda\x12"  # rows wired alternately
        b"\xd9\xf1\xdb\x30"  # pre-charge and deselect level
        b"\xa4\xa6"  # show the memory, not inverted
        b"\xaf"  # on
    )
    _first_column = 0

    def __init__(self, bus: I2C, address: int) -> None:
        self._bus = bus
        self.address = address
        self._contrast = bytearray(b"\x81\x00")
        self._cursor = bytearray(
            (_PAGE_START, self._first_column, 0x10)
        )  # the column, low half first

    def configure(self, contrast: int) -> None:
        """Leaves a running display as it is, so it can be repeated in case of a brown-out."""
        self._contrast[1] = contrast
        self._bus.writeto_mem(self.address, _COMMANDS, self._contrast)
        self._bus.writeto_mem(self.address, _COMMANDS, self._setup)

    def write_page(self, page: int, columns: bytearray) -> None:
        self._cursor[0] = _PAGE_START | page
        self._bus.writeto_mem(self.address, _COMMANDS, self._cursor)
        self._bus.writeto_mem(self.address, _DATA, columns)
