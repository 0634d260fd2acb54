"""Makes the drivers that a description names."""

import time

from machine import PWM, Pin
from micropython import const

from seqboard_fw.hardware import pins
from seqboard_fw.hardware.description import in_force, pins_of
from seqboard_fw.hardware.drivers.i2c_bus import Bus
from seqboard_fw.hardware.drivers.led_order import layout
from seqboard_fw.hardware.drivers.mpr121 import MPR121
from seqboard_fw.hardware.drivers.neopixels import NeoPixels
from seqboard_fw.hardware.drivers.piezo import Piezo
from seqboard_fw.hardware.drivers.pin_buttons import PinButtons
from seqboard_fw.hardware.drivers.sh1106 import SH1106
from seqboard_fw.hardware.drivers.ssd1306 import SSD1306
from seqboard_fw.hardware.touch_chips import DISPLAY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from seqboard_fw.hardware.devices import Devices, Settings


# The pcb's LEDs draw 12 mA a colour. A kit may have any brand, and some draw 20.
_PCB_LED_MA = const(12)
_KIT_LED_MA = const(20)


def wire(devices: "Devices", settings: "Settings") -> None:
    before = devices.description
    wanted = in_force({key: settings[key] for key in pins.KIT}, devices.is_strapped)
    if before:
        devices.leds.show(bytearray(300))  # or those that the next frames miss would stay lit
    if any(wanted[key] != before.get(key) for key in pins.KIT):
        if before:
            _let_go(devices)
        piezo = wanted["piezo_pin"]
        devices.piezo = Piezo(None if piezo == "none" else PWM(Pin(int(piezo))))
        devices.has_cell_pads = wanted["build"] == "pcb"
        _wire_panel(devices, wanted)
    devices.leds, devices.description = _leds(wanted, settings), wanted


def _let_go(devices: "Devices") -> None:
    devices.piezo.sound(0)
    for pin, _ in pins_of(devices.description):
        Pin(pin, Pin.IN)
    devices.lost, devices.wants_redraw = 0, True


def _leds(description: dict[str, str], settings: "Settings") -> NeoPixels:
    data = Pin(int(description["led_pin"]), Pin.OUT, value=0)
    if description["led_power_pin"] != "none":
        Pin(int(description["led_power_pin"]), Pin.OUT, value=1)
        time.sleep_ms(5)  # for the switch to ramp up
    positions, length = layout(dict({key: settings[key] for key in pins.LED_WIRING}, **description))
    full_colour_ma = _PCB_LED_MA if description["build"] == "pcb" else _KIT_LED_MA
    return NeoPixels(data, full_colour_ma, positions, settings["colour_order"], length)


def _wire_panel(devices: "Devices", description: dict[str, str]) -> None:
    touch, bus, display = devices.touch, None, None
    if description["display"] != "none" or description["buttons"] == "mpr121":
        sda, scl = int(description["sda_pin"]), int(description["scl_pin"])
        bus = Bus(sda // 2 % 2, sda, scl, pins.I2C_HZ)
        display = _display(description, bus)
    if bus and description["buttons"] == "mpr121":
        chip = MPR121(bus.i2c, int(description["buttons_address"], 16))
        touch.connect(chip, bus, devices.has_cell_pads)
    else:
        gpios = [
            None if pin == "none" else int(pin) for pin in description["button_pins"].split(",")
        ]
        touch.connect(PinButtons(gpios, int(description["buttons"] == "ttp223")), None, False)
    devices.panel_bus, devices.display = bus, display
    devices.parts = touch.parts if description["buttons"] == "mpr121" else ()
    devices.parts += (DISPLAY,) if display else ()


def _display(description: dict[str, str], bus: Bus) -> SSD1306 | None:
    named = description["display_address"]
    address = pins.DISPLAY_ADDRESS if named == "auto" else int(named, 16)
    if description["display"] == "ssd1306":
        return SSD1306(bus.i2c, address)
    if description["display"] == "sh1106":
        return SH1106(bus.i2c, address)
    return None
