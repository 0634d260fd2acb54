"""Puts a board's reply to `buses` into words, and works out the settings that would fit it."""

from seqboard.device.protocol_link import Reply
from seqboard_fw.hardware import pins

_DISPLAYS = ("ssd1306", "sh1106", "display")
_BUTTON_COUNTS = range(7, 11)
_NAMES = {"display": "a display of unknown kind", "unknown": "an unknown chip"}


def bus_lines(survey: Reply) -> list[str]:
    lines = []
    for bus in survey["buses"]:
        found = [
            f"{_NAMES.get(chip['part'], chip['part'].upper())} at {chip['address']:#04x}"
            for chip in bus["found"]
        ]
        place = f"SDA GP{bus['sda']}, SCL GP{bus['scl']}"
        place += "" if bus["channel"] is None else f", channel {bus['channel']}"
        what = "something holds the bus low" if bus["held"] else ", ".join(found) or "nothing"
        lines.append(f"{place}: {what}")
    return lines


def suggestions(survey: Reply, settings: dict[str, str], is_pcb: bool) -> dict[str, str]:
    """Only what differs. A held bus hides its chips, so it leads to none."""
    panels = [bus for bus in survey["buses"] if not (is_pcb and bus["sda"] == pins.CELLS_SDA)]
    if any(bus["held"] for bus in panels):
        return {}
    found = [chip for bus in panels for chip in bus["found"]]
    fitting = _display(found, settings)
    if not is_pcb:
        fitting |= _buttons(found, survey, settings)
        for bus in panels:
            if any(chip["part"] in (*_DISPLAYS, "mpr121") for chip in bus["found"]):
                fitting |= {"sda_pin": str(bus["sda"]), "scl_pin": str(bus["scl"])}
    return {key: value for key, value in fitting.items() if settings[key] != value}


def _display(found: list[Reply], settings: dict[str, str]) -> dict[str, str]:
    displays = {hex(chip["address"]): chip["part"] for chip in found if chip["part"] in _DISPLAYS}
    if not displays:
        return {"display": "none"}
    named = settings["display_address"]
    address = named if named in displays else min(displays)
    kind = displays[address]
    if kind == "display":
        kind = "ssd1306" if settings["display"] == "none" else settings["display"]
    return {"display": kind, "display_address": named if named == "auto" else address}


def _buttons(found: list[Reply], survey: Reply, settings: dict[str, str]) -> dict[str, str]:
    """At rest, a TTP223 holds its pin low, and a push button leaves it open."""
    addresses = [hex(chip["address"]) for chip in found if chip["part"] == "mpr121"]
    listed = {int(pin) for pin in settings["button_pins"].split(",") if pin.isdecimal()}
    low = survey["low"]
    are_low = 2 * len(listed & {*low}) > len(listed)
    if addresses and settings["buttons"] == "mpr121":
        named = settings["buttons_address"]
        return {"buttons_address": named if named in addresses else addresses[0]}
    is_listed = settings["button_pins"] != pins.KIT["button_pins"] and are_low  # in their order
    may_be_modules = are_low or (settings["buttons"] == "mpr121" and not addresses)
    if may_be_modules and len(low) in _BUTTON_COUNTS and not (is_listed or listed <= {*low}):
        return {"buttons": "ttp223", "button_pins": ",".join(map(str, low))}
    if are_low:
        return {"buttons": "ttp223"}
    if addresses and settings["buttons"] == "ttp223":
        return {"buttons": "mpr121", "buttons_address": addresses[0]}
    return {"buttons": "push"} if settings["buttons"] == "ttp223" else {}
