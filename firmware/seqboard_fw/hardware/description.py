"""Checks a description: which parts are on which pins."""

from micropython import const

from seqboard_fw.common.errors import Illegal, Malformed
from seqboard_fw.common.words import choice, number, quoted
from seqboard_fw.hardware import pins

_LAST_GPIO = const(29)
_FEWEST_BUTTONS = const(7)  # the arrows, OK, BACK and MENU
_MOST_BUTTONS = const(10)
_WIDEST_MARGIN = const(6)  # of ten LEDs among sixteen
_INSIDE_A_PICO = (23, 24, 25, 29)  # its supply and LED, or a Pico W's radio
_FREE_ON_PCB = ("controller", "display", "display_address")  # the rest is fixed in its copper
_OPTIONAL_PINS = ("led_power_pin", "piezo_pin")
_CHOICES = {
    "build": ("auto", "kit", "pcb"),
    "controller": ("pico", "pico_w", "rp2040"),
    "led_panel": ("10x10", "16x16"),
    "display": ("ssd1306", "sh1106", "none"),
    "display_address": ("auto", "0x3c", "0x3d"),
    "buttons": ("mpr121", "push", "ttp223"),
    "buttons_address": ("0x5a", "0x5b", "0x5c", "0x5d"),
}
# A display's module is often printed with twice its address.
_ALSO_WRITTEN = {"0x78": "0x3c", "0x7a": "0x3d", "pico-w": "pico_w", "picow": "pico_w"}


def in_force(description: dict[str, str], is_strapped: bool) -> dict[str, str]:
    """With `build` settled. A pcb keeps its pins, whichever board's settings it is given."""
    build = description["build"]
    if build == "kit" or (build == "auto" and not is_strapped):
        return dict(description, build="kit")
    fixed = {key: pins.KIT[key] for key in pins.KIT if key not in _FREE_ON_PCB}
    fixed["build"] = "pcb"
    return dict(description, **fixed)


def described(before: dict[str, str], given: dict[str, str], is_strapped: bool) -> dict[str, str]:
    """The description with the `given` values. A refusal's `name` and `other` are keys at fault."""
    keys = [key for key in sorted(given) if key in before]
    after = before.copy()
    for key in keys:
        after[key] = _checked(key, given[key])
    wired = in_force(after, is_strapped)
    for key in keys:
        if key != "build" and after[key] not in (before[key], wired[key]):
            raise Illegal("fixed_on_pcb", name=key, value=wired[key])
    _check_pins(dict(after, build="kit"), after["build"] != "kit")  # a kit may be given it later
    return after


def _checked(key: str, text: str) -> str:
    """One value, as it is kept."""
    if key in _CHOICES:
        meant = "0x" + text if "0x" + text in _CHOICES[key] else _ALSO_WRITTEN.get(text)
        text = meant if meant and meant in _CHOICES[key] else text
        return _CHOICES[key][choice(key, text, _CHOICES[key])]
    if key == "led_window":
        if text.count(",") != 1:
            raise Malformed(
                "bad_choice", name=key, choices="two numbers, like 3,3", text=quoted(text)
            )
        return ",".join([str(number(key, each, 0, _WIDEST_MARGIN)) for each in text.split(",")])
    if key == "button_pins":
        count = text.count(",") + 1
        if not _FEWEST_BUTTONS <= count <= _MOST_BUTTONS:
            raise Malformed("button_count", name=key)
        listed = enumerate(text.split(","))
        return ",".join([_pin(key, each, place >= _FEWEST_BUTTONS) for place, each in listed])
    return _pin(key, text, key in _OPTIONAL_PINS)


def _pin(key: str, text: str, is_optional: bool) -> str:
    if is_optional and text == "none":
        return text
    for prefix in ("gpio", "gp"):
        if text.startswith(prefix) and text[len(prefix) :].isdigit():
            text = text[len(prefix) :]
    return str(number(key, text, 0, _LAST_GPIO))


def has_bus(description: dict[str, str]) -> bool:
    return description["display"] != "none" or description["buttons"] == "mpr121"


def pins_of(description: dict[str, str]) -> list[tuple[int, str]]:
    """Each GPIO that is in use, and the setting that names it."""
    keys = ["led_pin", "led_power_pin", "piezo_pin"]
    keys += ["sda_pin", "scl_pin"] if has_bus(description) else []
    keys += [] if description["buttons"] == "mpr121" else ["button_pins"]
    used = [(int(pin), key) for key in keys for pin in description[key].split(",") if pin != "none"]
    if description["build"] == "pcb":
        cells = (pins.CELLS_SDA, pins.CELLS_SCL, pins.CELLS_IRQ, pins.MUX_RESET)
        used += [(pin, "build") for pin in cells]
    return used


def pins_on_offer(controller: str) -> list[int]:
    inside = () if controller == "rp2040" else _INSIDE_A_PICO
    return [pin for pin in range(_LAST_GPIO + 1) if pin not in inside]


def are_a_bus(sda: int, scl: int) -> bool:
    """The RP2040's GPIOs take turns: SDA and SCL of its first I2C, then of its second."""
    return sda % 2 == 0 and scl % 4 == sda % 4 + 1


def _check_pins(description: dict[str, str], reads_strap: bool) -> None:
    controller = "pico_w" if pins.HAS_RADIO else description["controller"]
    users: dict[int, str] = {}
    on_offer = pins_on_offer(controller)
    for pin, key in pins_of(description):
        if pin not in on_offer:
            raise Illegal("pin_inside", name=key, pin=pin, controller=controller)
        if pin == pins.PCB_STRAP and reads_strap:
            raise Illegal("pin_is_strap", name=key, pin=pin)
        if users.get(pin) == key:
            raise Illegal("pin_twice", name=key, pin=pin)
        if pin in users:
            raise Illegal("pin_clash", name=key, other=users[pin], pin=pin)
        users[pin] = key
    sda, scl = int(description["sda_pin"]), int(description["scl_pin"])
    if has_bus(description) and not are_a_bus(sda, scl):
        raise Illegal("not_a_bus", name="sda_pin", other="scl_pin", sda=sda, scl=scl)
