"""What each reply must look like. Anything at all may be on the other end of a port.

A shape is a type, a range of numbers, a set of words, `[SHAPE]` for a list, a tuple of
alternatives, a dictionary of the keys that must be there, or a function that says yes or no.
"""

import re
from collections.abc import Callable

from seqboard_fw.common.errors import Refusal
from seqboard_fw.common.words import tidy
from seqboard_fw.sequence.read_notation import read_move

_NONE = type(None)


def fits(value: object, shape: object) -> bool:
    match shape:
        case type():
            return type(value) is shape
        case range():
            return type(value) is int and value in shape
        case set():
            return type(value) is str and value in shape
        case list([item]):
            return isinstance(value, list) and all(fits(each, item) for each in value)
        case tuple():
            return any(fits(value, alternative) for alternative in shape)
        case dict():
            return isinstance(value, dict) and all(
                key in value and fits(value[key], part) for key, part in shape.items()
            )
        case _:
            return callable(shape) and bool(shape(value))


def text(pattern: str) -> Callable[[object], bool]:
    return lambda value: isinstance(value, str) and bool(re.fullmatch(pattern, value, re.ASCII))


def _is_move(value: object) -> bool:
    if not isinstance(value, str):
        return False
    try:
        read_move(tidy(value.encode(errors="replace")))
    except Refusal:
        return False
    return True


def several(count: int, item: object) -> Callable[[object], bool]:
    return lambda value: isinstance(value, list) and len(value) == count and fits(value, [item])


def _by_name(item: object) -> Callable[[object], bool]:
    return lambda value: (
        isinstance(value, dict) and fits(list(value), [_WORDS]) and fits([*value.values()], [item])
    )


_WORDS = text(r"[ -~]*")  # nothing that a terminal would obey
_NUMBER = text(r"\d{1,4}")
_SEAT, _COUNT = range(1, 13), range(1 << 31)
_TABLE = r"players=\d\d? sides=[23] cards=\w+ goal=\d( \w+=\w+)* computer=[\w,]+( \w+=[\w,]+)*"
_NEEDED_SETTINGS = {
    **dict.fromkeys(("led_order", "rotation", "mirror", "colour_order"), _WORDS),
    **dict.fromkeys(("touch_threshold", "release_threshold"), _NUMBER),
}
_GPIO = range(30)
_BUS = {
    **dict.fromkeys(("sda", "scl"), _GPIO),
    "channel": (_NONE, range(8)),
    "held": bool,
    "found": [{"address": range(128), "part": _WORDS}],
}

IMAGE = (_NONE, {"version": _WORDS, "main": bool, "files": bool})
REFUSAL = {"error": _WORDS}
REPLIES: dict[str, dict[str, object]] = {
    "buses": {"buses": [_BUS], "low": [_GPIO], "high": [_GPIO]},
    "config": {"settings": lambda value: fits(value, _NEEDED_SETTINGS) and _by_name(_WORDS)(value)},
    "games": {"games": [_COUNT], "current": bool},
    "phone": {"http": (_NONE, text(r"(?:[A-Za-z0-9+/]{4})*(?:[A-Za-z0-9+/]{2}[A-Za-z0-9+/=]=)?"))},
    "phones": {"link": (_NONE, _WORDS), "seats": [_SEAT]},
    "go": {"move": _is_move},
    "info": {
        "firmware": _WORDS,
        "micropython": _WORDS,
        "build": _WORDS,
        "free": _COUNT,
        "parts": _by_name(bool),
        "saving": bool,
        "set_aside": [_WORDS],
        "restarts": _COUNT,
        "crash": (_NONE, text(r"[\x00-\x7f]*")),
    },
    "legal": {"moves": [_is_move]},
    "pads": {
        "signals": several(11, (_NONE, several(10, range(-2048, 2048)))),
        "untuned": [range(110)],
    },
    "record": {"lines": [text(r"[\x00-\x7f]*")], "next": (_NONE, _COUNT)},
    "view": {
        "board": several(10, text(r"[.*bgr]{10}")),
        "sequences": _by_name([_WORDS]),
        "chips": _by_name(_COUNT),
        "result": (_NONE, {"b", "g", "r", "draw"}),
        "table": text(_TABLE),
        "may_draw": (_NONE, _SEAT),
        "hand_sizes": [_COUNT],
        **dict.fromkeys(("seat", "turn"), _SEAT),
        **dict.fromkeys(("deck", "move_count"), _COUNT),
        **{key: [_WORDS] for key in ("hand", "discards")},
        **{key: [_is_move] for key in ("moves", "latest_moves")},
    },
}
# Keys that release 1.0 does not send.
_ADDED: dict[str, list[tuple[str, object]]] = {
    "games": [("unfinished", [_COUNT])],
    "info": [("image", IMAGE)],
    "pads": [("thresholds", several(11, several(10, range(256))))],
}


def is_reply_to(request: str, reply: object) -> bool:
    if not isinstance(reply, dict) or not isinstance(reply.get("ok"), bool):
        return False
    name = request.strip().lower().partition(" ")[0]
    if any(key in reply and not fits(reply[key], shape) for key, shape in _ADDED.get(name, ())):
        return False
    return fits(reply, REPLIES.get(name, {}) if reply["ok"] else REFUSAL)
