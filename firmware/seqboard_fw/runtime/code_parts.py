"""Which code is in memory when. No other file of the firmware knows.

The *core* is all that main.py imports, and stays. Any other code belongs to a *part*, which is
reached by a reference such as "screens.review.review:Review". Every part has a *place*, and a place
holds one part at a time. So the most that is ever loaded is the core and one part from each place.

The build reads `PARTS` and links each part, with all that it imports, into a few files. Run from
source, as in the simulator, `load` is a plain import.
"""

import gc
import sys

from micropython import const

from seqboard_fw.common.long_work import between_slices

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

GAME = const(0)  # the bottom screen
OVER_GAME = const(1)  # the screens above it, or the computer, which never thinks under one
PHONES = const(2)
HOST = const(3)  # the USB port
REQUEST = const(4)
RESCUE = const(5)

# Each part's place, and the modules or packages that its references lead to. A reference belongs
# to the first part that has its module. A page has the menus too, since they lie open beneath it.
PARTS = {
    "table": (GAME, "screens.table"),
    "Last Will": (GAME, "screens.last_will.order_board"),
    "first menu": (GAME, "screens.setup.home"),
    "computer": (OVER_GAME, "screens.table.pondering"),
    "menus": (OVER_GAME, "screens.menus", "screens.learning.help"),
    "set-up": (OVER_GAME, "screens.setup", "screens.menus", "screens.learning.help"),
    "Last Will's set-up": (OVER_GAME, "screens.last_will.setup", "screens.learning.help"),
    "guide": (OVER_GAME, "screens.learning", "screens.menus"),
    "review": (OVER_GAME, "screens.review", "screens.menus"),
    "service": (OVER_GAME, "screens.service", "screens.menus", "screens.learning.help"),
    "phones' menu": (OVER_GAME, "screens.phones", "screens.menus", "screens.learning.help"),
    "phones": (PHONES, "phones.handler", "phones.wifi"),
    "USB": (HOST, "protocol.usb_port"),
    "game requests": (REQUEST, "protocol.game_requests"),
    "go": (REQUEST, "protocol.go_request", "protocol.game_requests"),
    "Last Will's request": (REQUEST, "protocol.last_will_request"),
    "config": (REQUEST, "protocol.config_request", "hardware.wiring"),
    "record requests": (REQUEST, "protocol.record_requests"),
    "service requests": (REQUEST, "protocol.service_requests"),
    "phone requests": (REQUEST, "protocol.phone_requests"),
    "Wi-Fi": (REQUEST, "protocol.wifi_request", "phones.wifi_control"),
    "power-on": (REQUEST, "storage.restore", "hardware.wiring"),
    "crash": (REQUEST, "runtime.crash_note"),
    "touch rescue": (RESCUE, "runtime.touch_rescue"),
}
# These belong to the core though main.py does not import them, since their objects outlive a part.
ALSO_CORE = ("hardware.drivers",)

# The build fills these in. It gives each part a letter, and rewrites each reference as
# "letters/file:name", with the letters of all the parts that have it.
_PACKAGE = "seqboard_fw."
_LINKED: "dict[str, tuple[int, tuple[str, ...]]]" = {}  # each part's place and its files

_held = [""] * 6  # each place's part, once all of it is loaded
_files: "list[tuple[str, ...]]" = [()] * 6


def load(reference: str) -> "Any":
    """Gives what the reference names. Its part takes the place of the one that was there."""
    module, _, name = reference.partition(":")
    parts, _, module = module.rpartition("/")
    if parts:
        place, files = _LINKED[parts[0]]
        if not (_held[place] and _held[place] in parts):
            _exchange(place, files)
            _held[place] = parts[0]
    return getattr(__import__(_PACKAGE + module, None, None, (name,)), name)


def vacate(place: int) -> bool:
    """Drops the part that is there, and says if there was one."""
    was_taken = bool(_files[place])
    if was_taken:
        _exchange(place, ())
    return was_taken


def _exchange(place: int, files: tuple[str, ...]) -> None:
    before, _files[place], _held[place] = _files[place], files, ""
    for file in before:
        if file in sys.modules and not _is_held(file):
            sys.modules.pop(file).unload()
    if before and files:
        between_slices()
        gc.collect()  # so that the new code goes where the old one was
    for file in files:  # each needs only those before it, so no import nests in another
        if file not in sys.modules:
            between_slices()
            __import__(file)


def _is_held(file: str) -> bool:
    for files in _files:  # noqa: SIM110  (a generator would take more code)
        if file in files:
            return True
    return False
