"""Sends ever paler frames at full brightness, up to all white."""

from seqboard_fw.hardware.devices import Devices


def measure() -> None:
    leds = Devices().leds
    leds.set_peak(255)
    for colour in (b"\xff\x00\x00", b"\x60\x60\x60", b"\xa0\xa0\xa0", b"\xff\xff\xff"):
        leds.show(bytearray(colour * 100))
