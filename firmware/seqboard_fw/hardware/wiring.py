"""Makes the drivers that a description names, and loads no others. It is dropped once used."""

import time

from machine import PWM, Pin
from micropython import const

from seqboard_fw.common.errors import Refusal
from seqboard_fw.hardware import pins
from seqboard_fw.hardware.drivers.i2c_bus import Bus
from seqboard_fw.hardware.drivers.led_order import layout
from seqboard_fw.hardware.drivers.neopixels import NeoPixels
from seqboard_fw.hardware.drivers.piezo import Piezo
from seqboard_fw.hardware.touch_chips import DISPLAY, TouchChips
from seqboard_fw.session.settings import KEYS, Settings
from seqboard_fw.storage.paths import SETTINGS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from seqboard_fw.hardware.drivers.ssd1306 import SSD1306

    class Board(Protocol):
        """What `Devices` leaves to this module."""

        description: dict[str, str]
        is_strapped: bool
        has_cell_pads: bool
        leds: NeoPixels
        piezo: Piezo
        touch: TouchChips
        panel_bus: Bus | None
        display: SSD1306 | None
        parts: tuple[int, ...]
        lost: int
        wants_redraw: bool


# The pcb's LEDs draw 12 mA a colour. A kit may have any brand, and some draw 20.
_PCB_LED_MA = const(12)
_KIT_LED_MA = const(20)
_QUICK_BYTES = const(512)  # more than the settings of a pcb or a kit


def saved_wiring() -> Settings:
    """The parts are needed before the settings are restored. Only a description takes long."""
    settings = Settings()
    try:
        with open(SETTINGS, "rb") as file:
            start = file.read(_QUICK_BYTES)
        text = start.replace(b"\0", b"").lower()
        if len(start) == _QUICK_BYTES or any(key.encode() in text for key in pins.KIT):
            from seqboard_fw.storage.edited_settings import take_settings

            take_settings(settings)
            return settings
        for key in pins.LED_WIRING:  # `Devices.apply` puts right whatever this misreads
            value = text.partition(b"\n" + key.encode() + b"=")[2].partition(b"\n")[0]
            if value != settings[key].encode() and (value.isalpha() or value.isdigit()):
                settings.change(key + "=" + value.decode())
    except (OSError, Refusal):
        pass  # `restore` will say so
    return settings


def wire(board: "Board", settings: Settings) -> None:
    before, wanted = board.description, _in_force(settings, board.is_strapped)
    if before:
        board.leds.show(bytearray(300))  # or those that the next frames miss would stay lit
    if any(wanted[key] != before.get(key) for key in pins.KIT):
        if before:
            _let_go(board)
        piezo = wanted["piezo_pin"]
        board.piezo = Piezo(None if piezo == "none" else PWM(Pin(int(piezo))))
        board.has_cell_pads = wanted["build"] == "pcb"
        _wire_panel(board, wanted)
    board.leds, board.description = _leds(wanted, settings), wanted


def _in_force(settings: Settings, is_strapped: bool) -> dict[str, str]:
    wanted = {key: settings[key] for key in pins.KIT}
    if wanted == pins.KIT:
        return dict(wanted, build="pcb" if is_strapped else "kit")
    from seqboard_fw.hardware.description import in_force

    return in_force(wanted, is_strapped)


def _let_go(board: "Board") -> None:
    from seqboard_fw.hardware.description import pins_of

    board.piezo.sound(0)
    for pin, _ in pins_of(board.description):
        Pin(pin, Pin.IN)
    board.lost, board.wants_redraw = 0, True


def _leds(description: dict[str, str], settings: Settings) -> NeoPixels:
    data = Pin(int(description["led_pin"]), Pin.OUT, value=0)
    if description["led_power_pin"] != "none":
        Pin(int(description["led_power_pin"]), Pin.OUT, value=1)
        time.sleep_ms(5)  # for the switch to ramp up
    positions, length = layout(dict({key: settings[key] for key in KEYS}, **description))
    full_colour_ma = _PCB_LED_MA if description["build"] == "pcb" else _KIT_LED_MA
    return NeoPixels(data, full_colour_ma, positions, settings["colour_order"], length)


def _wire_panel(board: "Board", description: dict[str, str]) -> None:
    touch, bus, display = board.touch, None, None
    if description["display"] != "none" or description["buttons"] == "mpr121":
        sda, scl = int(description["sda_pin"]), int(description["scl_pin"])
        bus = Bus(sda // 2 % 2, sda, scl, pins.I2C_HZ)
        display = _display(description, bus)
    if bus and description["buttons"] == "mpr121":
        from seqboard_fw.hardware.drivers.mpr121 import MPR121

        chip = MPR121(bus.i2c, int(description["buttons_address"], 16))
        touch.connect(chip, bus, board.has_cell_pads)
    else:
        from seqboard_fw.hardware.drivers.pin_buttons import PinButtons

        gpios = [
            None if pin == "none" else int(pin) for pin in description["button_pins"].split(",")
        ]
        touch.connect(PinButtons(gpios, int(description["buttons"] == "ttp223")), None, False)
    board.panel_bus, board.display = bus, display
    board.parts = touch.parts if description["buttons"] == "mpr121" else ()
    board.parts += (DISPLAY,) if display else ()


def _display(description: dict[str, str], bus: Bus) -> "SSD1306 | None":
    named = description["display_address"]
    address = pins.DISPLAY_ADDRESS if named == "auto" else int(named, 16)
    if description["display"] == "ssd1306":
        from seqboard_fw.hardware.drivers.ssd1306 import SSD1306

        return SSD1306(bus.i2c, address)
    if description["display"] == "sh1106":
        from seqboard_fw.hardware.drivers.sh1106 import SH1106

        return SH1106(bus.i2c, address)
    return None
