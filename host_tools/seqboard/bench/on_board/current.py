"""Sends ever paler frames at full brightness, up to all white."""

from seqboard_fw.hardware.devices import Devices
from seqboard_fw.hardware.wiring import wire
from seqboard_fw.session.settings import Settings


def measure() -> None:
    devices = Devices(0)
    wire(devices, Settings())
    devices.leds.set_peak(255)
    for colour in (b"\xff\x00\x00", b"\x60\x60\x60", b"\xa0\xa0\xa0", b"\xff\xff\xff"):
        devices.leds.show(bytearray(colour * 100))
