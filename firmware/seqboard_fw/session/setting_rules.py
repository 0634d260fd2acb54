"""What each setting may be. Play does not load this."""

from seqboard_fw.common.errors import Illegal, Malformed
from seqboard_fw.common.words import choice, number, pairs, quoted, seat_list, seat_set
from seqboard_fw.hardware.pins import KIT, LED_WIRING

_SWITCH = ("off", "on")

# A range of numbers, words, or None for seats. `hardware/description.py` has the other settings.
_ALLOWED: dict[str, range | tuple[str, ...] | None] = {
    "brightness": range(1, 9),
    "sound": _SWITCH,
    "palette": ("standard", "colourblind"),
    "one_touch": _SWITCH,
    "level": range(1, 5),
    "hints": None,
    "led_order": ("serpentine", "rows"),
    "rotation": ("0", "90", "180", "270"),
    "mirror": _SWITCH,
    "colour_order": ("grb", "rgb", "brg", "bgr", "gbr", "rbg", "grbw", "rgbw"),
    "touch_threshold": range(2, 256),
    "release_threshold": range(1, 255),
}


def changed(
    before: dict[str, str], text: str, is_strapped: bool, defaults: dict[str, str]
) -> tuple[dict[str, str], str]:
    """The values after `key=value ...`, and their `Settings.wiring`."""
    values, given = before.copy(), pairs(text, tuple(before))
    for key, value in given.items():
        if key not in KIT:
            values[key] = _checked(key, value)
    if int(values["release_threshold"]) >= int(values["touch_threshold"]):
        raise Illegal("thresholds_crossed")
    if any(key in KIT for key in given):
        from seqboard_fw.hardware.description import described

        values.update(described({key: before[key] for key in KIT}, given, is_strapped))
    differing = [key for key in tuple(KIT) + LED_WIRING if values[key] != defaults[key]]
    return values, " ".join([key + "=" + values[key] for key in differing])


def _allowed(key: str) -> range | tuple[str, ...] | None:
    if key != "language":
        return _ALLOWED.get(key)
    from seqboard_fw.common.catalogues import languages

    return languages()


def _checked(key: str, text: str) -> str:
    allowed = _allowed(key)
    if allowed is None:
        return seat_list(seat_set(key, text, 12))
    if isinstance(allowed, range):
        return str(number(key, text, allowed[0], allowed[-1]))
    if key != "colour_order":
        return allowed[choice(key, text, allowed)]
    # Any order will do. The list is of those that the menu steps through.
    if len(text) > 4 or "".join(sorted(text)) not in ("bgr", "bgrw"):
        raise Malformed("bad_colour_order", text=quoted(text))
    return text


def stepped(key: str, value: str, direction: int) -> str:
    allowed = _allowed(key)
    if isinstance(allowed, range):
        return str(min(max(int(value) + direction, allowed[0]), allowed[-1]))
    if not allowed:
        return value
    return allowed[(allowed.index(value) + direction) % len(allowed) if value in allowed else 0]
