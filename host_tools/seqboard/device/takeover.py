"""Gets MicroPython's attention, whatever it was running.

Until a soft reset, an earlier program's timers and second core go on, and may print at any time.
mpremote takes that for a broken reply, or reads it for ever. Here every wait has an end, and an
answer is picked out of the noise by the marks around it.
"""

import ast
import re
import secrets
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import serial

from seqboard.device.answers import fits

_CTRL_C, _CTRL_D = b"\x03", b"\x04"
_ENTER_RAW, _LEAVE_RAW = b"\r\x01", b"\r\x02"
_RAW_PROMPT = rb"raw REPL; CTRL-B to exit\r\n"
_REBOOTED = rb"soft reboot\r\n"
_POLL_SECONDS = 0.05
_LONGEST_ANSWER = 512
# An answer has to be compiled, which takes the emulated Pico much longer than a prompt does.
_ANSWER_SLOWNESS = 5
# With no search path, a file called os.py or machine.py cannot stand in for the built-in module.
IMPORT_BUILT_IN = (
    "import sys; search = sys.path[:]; sys.path.clear(); import {}; sys.path.extend(search)\n"
)


class NoAnswer(Exception):
    """MicroPython gave no prompt, or no answer that could be read."""


class Prompt:
    """`patience` has the seconds for each attempt."""

    def __init__(self, port: serial.Serial, patience: Sequence[float]) -> None:
        self._port = port
        self._patience = patience
        port.timeout, port.write_timeout = _POLL_SECONDS, patience[0]

    def ask(self, code: str, shape: object) -> Any:
        """Interrupts, runs `code`, perhaps more than once, and returns what it left in `answer`."""
        mark = secrets.token_hex(4)
        report = f"{code}\nprint('<%s%r%s>' % ('{mark}', answer, '{mark}'))"
        for attempt, seconds in enumerate(self._patience):
            if not self._interrupt(seconds, is_insistent=attempt > 0):
                continue
            if attempt:  # the earlier program's variables may fill the heap
                self._send(b"globals().clear()" + _CTRL_D)
            self._send(report.encode() + _CTRL_D)
            found = self._wait_for(f"<{mark}(.*){mark}>".encode(), _ANSWER_SLOWNESS * seconds)
            with suppress(SyntaxError, ValueError, TypeError):
                if found and fits(answer := ast.literal_eval(found[1].decode()), shape):
                    return answer
        raise NoAnswer

    def start(self, code: str) -> None:
        """After `ask`, for code that never answers."""
        self._send(code.encode() + _CTRL_D)

    def reset(self, seconds: float) -> None:
        """After `ask`: ends timers and threads, and runs boot.py but not main.py."""
        self._send(_CTRL_D)
        if not (self._wait_for(_REBOOTED, seconds) and self._wait_for(_RAW_PROMPT, seconds)):
            raise NoAnswer

    def leave(self) -> None:
        """Back to the prompt that people type at."""
        self._send(_LEAVE_RAW)

    def restart(self, seconds: float) -> None:
        """A soft reset runs main.py and, unlike a hard one, keeps the USB port in place."""
        self._send(_LEAVE_RAW + _CTRL_D)
        if not self._wait_for(_REBOOTED, seconds):
            raise NoAnswer

    def _interrupt(self, seconds: float, *, is_insistent: bool) -> bool:
        self._send(b"\r" + _CTRL_C + _ENTER_RAW)
        if not is_insistent:
            return bool(self._wait_for(_RAW_PROMPT, seconds))
        # A loop that catches Ctrl-C ends when the next one arrives while it handles the last.
        for burst in range(max(1, round(seconds / _POLL_SECONDS / 2))):
            for _ in range(2 + burst % 8):
                self._send(_CTRL_C)
            self._send(_ENTER_RAW)
            if self._wait_for(_RAW_PROMPT, 2 * _POLL_SECONDS):
                return True
        return False

    def _send(self, data: bytes) -> None:
        # A port that takes nothing shows up as one that does not answer.
        with suppress(serial.SerialTimeoutException):
            self._port.write(data)

    def _wait_for(self, pattern: bytes, seconds: float) -> re.Match[bytes] | None:
        """Reads nothing past the match, which must end in a line feed or `>`."""
        heard, deadline = b"", time.monotonic() + seconds
        while time.monotonic() < deadline:
            byte = self._port.read(1)
            heard = heard[-_LONGEST_ANSWER:] + byte
            if byte in (b"\n", b">") and (found := re.search(pattern, heard)):
                return found
        return None
