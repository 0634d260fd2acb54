"""What the SSD1306 and the SH1106 share, on the usual 128x64 module."""

import random

from seqboard_sim.chips.i2c import Chip, Fault

WIDTH, PAGES = 128, 8
ROWS = 8 * PAGES

CONTRAST, MULTIPLEX, OFFSET, ROW_WIRING = 0x81, 0xA8, 0xD3, 0xDA
# Each of these commands has a twin that differs in one bit: off and on.
_SWITCHES = {0xA0: 1, 0xA4: 1, 0xA6: 1, 0xAE: 1, 0xC0: 8}
MIRROR_X, _ALL_ON, _INVERSE, _POWER, _MIRROR_Y = _SWITCHES
_START_LINES, _NO_OPERATION = range(0x40, 0x80), 0xE3
_ALTERNATE_ROWS, _SWAP_HALVES = 0x10, 0x20  # in the row wiring
_IS_DATA, _MORE_CONTROL = 0x40, 0x80  # in a control byte
_DISPLAY_OFF = 0x40  # in the status
_NOISE = random.Random(0).randbytes(132 * PAGES)


class Oled(Chip):
    columns = WIDTH  # of its memory
    status_id = 0  # the status's low bits, which no datasheet gives
    at_reset: dict[int, tuple[int, ...]]  # each command that takes arguments

    def __init__(self, address: int) -> None:
        super().__init__(address)
        # Commands that the datasheet does not allow. A chip cannot complain, so tests look here.
        self.forbidden: set[int] = set()
        self.reset()

    def reset(self) -> None:
        self._memory = bytearray(_NOISE[: self.columns * PAGES])  # nothing clears it at power-on
        self._values = dict(self.at_reset)
        self._switches = dict.fromkeys(_SWITCHES, False)
        self._command: list[int] = []
        self._page = self._column = self._start_line = 0

    @property
    def contrast(self) -> int:
        return self._values[CONTRAST][0]

    @property
    def is_on(self) -> bool:
        return self._switches[_POWER]

    def picture(self) -> bytes:
        """What the glass shows: eight pages of 128 columns, the top pixel in bit 0."""
        if not (self.is_on and self._has_supply()) or self.fault is Fault.DEAD:
            return bytes(WIDTH * PAGES)
        picture = b"".join(self._on_glass(page) for page in range(PAGES))
        if self._switches[_ALL_ON]:
            picture = b"\xff" * len(picture)
        elif self._switches[_INVERSE]:
            picture = bytes(byte ^ 0xFF for byte in picture)
        return _with_rows(picture, self._rows_on_glass())

    def read(self, count: int) -> bytes:
        """The status. Reading the memory is left out."""
        return bytes([self.status_id | (0 if self.is_on else _DISPLAY_OFF)]) * count

    def write(self, data: bytes) -> None:
        while data:
            control, is_last_control = data[0], not data[0] & _MORE_CONTROL
            payload, data = (data[1:], b"") if is_last_control else (data[1:2], data[2:])
            if control & _IS_DATA:
                self._store(payload)
            else:
                for byte in payload:
                    self._take_command_byte(byte)

    def _take_command_byte(self, byte: int) -> None:
        self._command.append(byte)
        code, *arguments = self._command
        if len(arguments) < len(self._values.get(code, ())):
            return
        self._command = []
        if arguments:
            self._values[code] = tuple(arguments)
        elif code in _START_LINES:
            self._start_line = code - _START_LINES[0]
            return
        for switch, bit in _SWITCHES.items():
            if code & ~bit == switch:
                self._switches[switch] = bool(code & bit)
                return
        if code != _NO_OPERATION and not self._obey(code, arguments):
            self.forbidden.add(code)

    def _rows_on_glass(self) -> list[int | None]:
        """From the top, the row of memory that each shows. None is a row that is not driven."""
        count, wiring = self._values[MULTIPLEX][0] % ROWS + 1, self._values[ROW_WIRING][0]
        rows: list[int | None] = []
        # The module is mounted upside down, and its glass has its rows wired alternately.
        for line in reversed(range(ROWS)):
            pad = line ^ bool(wiring & _SWAP_HALVES)
            common = pad if wiring & _ALTERNATE_ROWS else pad // 2 + ROWS // 2 * (pad % 2)
            scanned = count - 1 - common if self._switches[_MIRROR_Y] else common
            scanned = (scanned + self._values[OFFSET][0]) % ROWS
            rows.append((scanned + self._start_line) % ROWS if scanned < count else None)
        return rows

    def _has_supply(self) -> bool:
        raise NotImplementedError

    def _on_glass(self, page: int) -> bytes:
        """A page's 128 visible columns, from the left."""
        raise NotImplementedError

    def _store(self, data: bytes) -> None:
        raise NotImplementedError

    def _obey(self, code: int, arguments: list[int]) -> bool:
        """Any other command. Says whether the datasheet allows it."""
        raise NotImplementedError


def _with_rows(picture: bytes, rows: list[int | None]) -> bytes:
    if rows == list(range(ROWS)):
        return picture
    moved = bytearray(len(picture))
    for line, row in enumerate(rows):
        for column in range(WIDTH):
            if row is not None and (picture[row // 8 * WIDTH + column] >> (row % 8)) & 1:
                moved[line // 8 * WIDTH + column] |= 1 << (line % 8)
    return bytes(moved)
