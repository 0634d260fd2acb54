"""The replies that `seqboard doctor` asks for, about the board's parts and its health."""

import sys

from micropython import const

from seqboard_fw.common.words import first_word, number
from seqboard_fw.hardware.devices import Devices
from seqboard_fw.protocol.record_requests import printable
from seqboard_fw.screens.app import App
from seqboard_fw.storage.paths import CRASH_NOTE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from seqboard_fw.protocol.requests import Reply

_CRASH_NOTE_LIMIT = const(2000)


def info(board: Devices) -> "Reply":
    from seqboard_fw.storage import files

    firmware, micropython = board.versions()
    try:
        set_aside, crash = files.names_set_aside(), _crash_note()
    except OSError:
        set_aside, crash = [], None
    image: Any = sys.modules.get("seqboard_image")  # a frozen image's; see docs/frozen-image.md
    return {
        "firmware": firmware,
        "micropython": micropython,
        "build": "pcb" if board.has_cell_pads else "kit",
        "free": board.free_memory(),
        "parts": board.answering(),
        "set_aside": [printable(name.encode()) for name in set_aside],
        "crash": crash,
        "image": image and image.info(),
    }


def pads(board: Devices) -> "Reply":
    rows = [board.touch.readings(row) for row in range(11)]
    return {
        "signals": [row[0] if row else None for row in rows],
        "thresholds": [board.thresholds(row) for row in range(11)],
        "untuned": [
            10 * index + pad
            for index, row in enumerate(rows)
            for pad in range(10)
            if row and (row[1] >> pad) & 1
        ],
    }


def light(app: App, rest: str) -> None:
    from seqboard_fw.screens.service.self_test import OneLed

    is_blue = rest.endswith(" blue")
    led = first_word(rest)[0] if is_blue else rest
    position = None if rest == "off" else number("the LED", led, 1, 100) - 1
    if isinstance(app.top(), OneLed):
        app.close()
    if position is not None:
        app.wake()
        app.open(OneLed(app, position, is_blue))


def _crash_note() -> str | None:
    from seqboard_fw.storage.file_reader import plain_chunks
    from seqboard_fw.storage.files import exists

    if not exists(CRASH_NOTE):
        return None
    note = b""
    for chunk in plain_chunks(CRASH_NOTE):
        note += chunk
        if len(note) >= _CRASH_NOTE_LIMIT:
            break
    return printable(note[:_CRASH_NOTE_LIMIT])
