"""SH1106 OLED: pages like the SSD1306's, but fewer commands and 132 columns of memory."""

from seqboard_fw.hardware.drivers.ssd1306 import SSD1306


class SH1106(SSD1306):
    # Its supply's converter is on from reset, and may not be set while the display is lit.
    _setup = (
        b"\xd5\x50"  # the usual clock
        b"\xa8\x3f"  # 64 rows
        b"\xd3\x00\x40"  # no vertical offset
        b"\xa1\xc8"  # column 0 at the left and row 0 at the top, with the header above
        b"\xda\x12"  # rows wired alternately
        b"\xd9\x22\xdb\x35"  # pre-charge and deselect level
        b"\xa4\xa6"  # show the memory, not inverted
        b"\xaf"  # on
    )
    _first_column = 2  # the glass shows the middle 128
