"""Starts the game again on a board that mpremote or Ctrl-C left at MicroPython's prompt."""

from typing import Literal

import serial

from seqboard.device import raw_repl
from seqboard.device.takeover import IMPORT_BUILT_IN, NoAnswer, Prompt

_NO_FIRMWARE, _GAVE_UP, _INTERRUPTED = range(3)
_REASONS = {
    _NO_FIRMWARE: "This Pico has no seqboard firmware. Run `seqboard flash`",
    _GAVE_UP: "Crashes have stopped it. `seqboard doctor` shows the last one and restarts it",
}
# The register and its mark are those of the firmware's runtime/guard.py.
_WHY_STOPPED = f"""\
{IMPORT_BUILT_IN.format("machine")}
try:
    with open("/main.py", "rb") as file:
        is_ours = b"seqboard" in file.read(2000)
except OSError:
    is_ours = "seqboard_image" in sys.modules  # a frozen image needs no main.py
if not is_ours or "RP2040" not in getattr(sys.implementation, "_machine", ""):
    answer = {_NO_FIRMWARE}
else:
    answer = {_GAVE_UP} if machine.mem32[0x40058010] == 0x5E90FF else {_INTERRUPTED}
"""


def try_to_resume(port: serial.Serial) -> str | None:
    """Returns why not, if the board was left as it is."""
    prompt = Prompt(port, raw_repl.INTERRUPT_SECONDS)
    try:
        why = prompt.ask(_WHY_STOPPED, Literal[0, 1, 2])
        if why == _INTERRUPTED:
            prompt.restart(raw_repl.PATIENCE_SECONDS)
            return None
    except NoAnswer:
        return "`seqboard doctor` says why and restarts it"
    prompt.leave()
    return _REASONS[why]
