"""SSD1306, after its datasheet. Left out: scrolling, fading and zoom, which count as forbidden."""

from seqboard_sim.chips.oled import (
    CONTRAST,
    MIRROR_X,
    MULTIPLEX,
    OFFSET,
    PAGES,
    ROW_WIRING,
    WIDTH,
    Oled,
)

_MODE, _COLUMNS, _PAGE_RANGE, _CHARGE_PUMP = 0x20, 0x21, 0x22, 0x8D
_CLOCK, _PRECHARGE, _DESELECT = 0xD5, 0xD9, 0xDB
_HORIZONTAL, _VERTICAL, _PAGE_MODE = range(3)
_ALLOWED = {
    _MODE: range(3),
    _CHARGE_PUMP: (0x10, 0x14),
    MULTIPLEX: range(15, 64),
    ROW_WIRING: (0x02, 0x12, 0x22, 0x32),
    _PRECHARGE: [both for both in range(0x11, 0x100) if both & 0x0F],
    _DESELECT: (0x00, 0x20, 0x30),
}


class SSD1306(Oled):
    status_id = 6
    at_reset = {  # noqa: RUF012
        _MODE: (_PAGE_MODE,),
        _COLUMNS: (0, WIDTH - 1),
        _PAGE_RANGE: (0, PAGES - 1),
        CONTRAST: (0x7F,),
        _CHARGE_PUMP: (0x10,),
        MULTIPLEX: (63,),
        OFFSET: (0,),
        _CLOCK: (0x80,),
        _PRECHARGE: (0x22,),
        ROW_WIRING: (0x12,),
        _DESELECT: (0x20,),
    }

    def reset(self) -> None:
        super().reset()
        self._first_column = 0  # in page mode

    def _has_supply(self) -> bool:
        return bool(self._values[_CHARGE_PUMP][0] & 4)

    def _on_glass(self, page: int) -> bytes:
        return bytes(self._memory[page * WIDTH : (page + 1) * WIDTH])

    def _store(self, data: bytes) -> None:
        """The mirror works on what is written from now on, and moves nothing that is there."""
        mode, is_upright = self._values[_MODE][0], self._switches[MIRROR_X]
        if mode == _PAGE_MODE and is_upright and self._column + len(data) == WIDTH:  # quicker
            self._memory[self._page * WIDTH + self._column : (self._page + 1) * WIDTH] = data
            self._column = self._first_column
            return
        for byte in data:
            column = self._column if is_upright else WIDTH - 1 - self._column
            self._memory[self._page * WIDTH + column] = byte
            self._advance(mode)

    def _advance(self, mode: int) -> None:
        (left, right), (top, bottom) = self._values[_COLUMNS], self._values[_PAGE_RANGE]
        if mode == _PAGE_MODE:
            left, right = self._first_column, WIDTH - 1
        is_rightmost, is_lowest = self._column >= right, self._page >= bottom
        if mode != _VERTICAL or is_lowest:
            self._column = left if is_rightmost else self._column + 1
        if mode == _VERTICAL or (mode == _HORIZONTAL and is_rightmost):
            self._page = top if is_lowest else self._page + 1

    def _obey(self, code: int, arguments: list[int]) -> bool:
        if code == _COLUMNS:
            self._values[code] = tuple(argument % WIDTH for argument in arguments)
            self._column = self._values[code][0]
        elif code == _PAGE_RANGE:
            self._values[code] = tuple(argument % PAGES for argument in arguments)
            self._page = self._values[code][0]
        elif arguments:
            return arguments[0] in _ALLOWED.get(code, range(256))
        elif code >= 0x20 and code & 0xF8 != 0xB0:
            return False
        elif self._values[_MODE][0] == _PAGE_MODE:
            self._move_within_page_mode(code)
        return True

    def _move_within_page_mode(self, code: int) -> None:
        if code < 0x10:
            self._column = self._first_column = (self._first_column & 0x70) | code
        elif code < 0x20:
            self._column = self._first_column = ((code & 7) << 4) | (self._first_column & 0x0F)
        else:
            self._page = code & 7
