"""SH1106: 132 columns of memory, of which the glass shows the middle 128, and pages only.

Left out: reading the memory, and with it read-modify-write.
"""

from seqboard_sim.chips.oled import CONTRAST, MIRROR_X, MULTIPLEX, OFFSET, ROW_WIRING, WIDTH, Oled

_CONVERTER, _CLOCK, _PRECHARGE, _DESELECT = 0xAD, 0xD5, 0xD9, 0xDB
_CONVERTER_OFF, _CONVERTER_ON = 0x8A, 0x8B
_PUMP_VOLTAGES = range(0x30, 0x34)
_MARGIN = 2


class SH1106(Oled):
    columns = 132
    status_id = 8
    at_reset = {  # noqa: RUF012
        CONTRAST: (0x80,),
        MULTIPLEX: (63,),
        _CONVERTER: (_CONVERTER_ON,),
        OFFSET: (0,),
        _CLOCK: (0x50,),
        _PRECHARGE: (0x22,),
        ROW_WIRING: (0x12,),
        _DESELECT: (0x35,),
    }

    def _has_supply(self) -> bool:
        return self._values[_CONVERTER][0] == _CONVERTER_ON

    def _on_glass(self, page: int) -> bytes:
        start = page * self.columns + _MARGIN
        shown = bytes(self._memory[start : start + WIDTH])
        return shown if self._switches[MIRROR_X] else shown[::-1]

    def _store(self, data: bytes) -> None:
        """The column stops at the end of the page, and never wraps."""
        kept = data[: max(0, self.columns - self._column)]
        start = self._page * self.columns + self._column
        self._memory[start : start + len(kept)] = kept
        self._column += len(kept)

    def _obey(self, code: int, arguments: list[int]) -> bool:
        if code < 0x10:
            self._column = (self._column & 0xF0) | code
        elif code < 0x20:
            self._column = ((code & 0x0F) << 4) | (self._column & 0x0F)
        elif code & 0xF8 == 0xB0:
            self._page = code & 7
        elif code == _CONVERTER:
            return arguments[0] in (_CONVERTER_OFF, _CONVERTER_ON) and not self.is_on
        elif code == ROW_WIRING:
            return arguments[0] in (0x02, 0x12)
        else:
            return bool(arguments) or code in _PUMP_VOLTAGES
        return True
