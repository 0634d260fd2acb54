"""The line protocol on the USB serial port, a few bytes a step so that play never waits."""

import select
import sys
import time

from micropython import const

from seqboard_fw.common.words import LINE_LIMIT
from seqboard_fw.hardware.pins import HAS_RADIO
from seqboard_fw.protocol.line_reader import LineReader
from seqboard_fw.protocol.requests import Protocol
from seqboard_fw.screens.app import App

_BYTES_PER_STEP = const(32)
_QUIET_MS = const(60)
_PATIENCE_MS = const(300)  # with a host that sends more while it reads nothing
_CTRL_C = const(3)
_LF = const(10)
_CR = const(13)
_MPREMOTE_KNOCK = const((_CR << 16) | (_CTRL_C << 8) | _CR)
_HOST_MS = const(3000)  # of silence, after which the host is taken to have left
# A Pico W takes less. No request needs more, without its comment and extra spaces.
_ROOM = 1200 if HAS_RADIO else LINE_LIMIT
_GIVEN_UP = b'{"code": "no_memory", "error": "the board has too little memory free", "ok": false}'
_DONE = b'{"ok": true}'


class UsbPort:
    """Ctrl-C stops the firmware, but binary rubbish is full of that byte. So it counts only
    after a CR in clean text, between two CRs as mpremote sends it, or before a silence.
    """

    def __init__(self, app: App) -> None:
        self._session = app.session
        self._protocol = Protocol(app.session, app, _ROOM)
        self._reader = LineReader(_ROOM)
        self._progress: int | None = None  # the session's, before the request in hand
        self.has_host = True
        self._byte = bytearray(1)
        self._input = select.poll()
        self._input.register(sys.stdin, select.POLLIN)
        self._output = select.poll()
        self._output.register(sys.stdout, select.POLLOUT)
        self._reply = b""  # the part that is being sent
        self._parts: list[str] = []  # those that follow it
        self._sent = 0
        self._line_is_cut = False  # a reply was dropped part-way
        self._recent = 0  # the last three bytes, until a silence
        self._is_rubbish = self._follows_echo = False
        self._bytes_to_come = 0  # of a character in UTF-8
        self._heard_at = self._sent_at = time.ticks_ms()

    def serve(self) -> bool:
        """Says whether there was anything to do."""
        if self._reply:
            return self._send()
        if not _is_ready(self._input):
            self._note_silence()
            return False
        self._progress = self._session.progress()
        line = self._receive()
        if line is not None and not self._is_echo(line):
            self._parts = self._protocol.answer_in_parts(line)
            self._start_reply(self._parts.pop(0).encode())
        self._progress, self._heard_at = None, time.ticks_ms()
        return True

    def give_up_request(self) -> None:
        """Answers one that was cut short. If it has had its effect, it must not be sent again."""
        if self._progress is not None:
            self._parts.clear()
            is_done = self._progress != self._session.progress()
            self._start_reply(_DONE if is_done else _GIVEN_UP)
            self._progress = None

    def _send(self) -> bool:
        """A byte at a time: the port promises room for one, and would block for the next."""
        for _ in range(_BYTES_PER_STEP):
            if not _is_ready(self._output):
                return self._give_up_if_stalled()
            if self._sent == len(self._reply) and self._parts:
                self._reply, self._sent = self._parts[0].encode(), 0
                self._parts.pop(0)
            # A line feed follows the reply, and also comes first if the last one was cut.
            is_within = 0 <= self._sent < len(self._reply)
            self._byte[0] = self._reply[self._sent] if is_within else _LF
            sys.stdout.buffer.write(self._byte)
            self._sent += 1
            self._sent_at, self._line_is_cut = time.ticks_ms(), self._byte[0] != _LF
            if self._sent > len(self._reply):
                self._reply = b""
                break
        return True

    def _give_up_if_stalled(self) -> bool:
        # Input must keep draining, or a full buffer would hide Ctrl-C.
        waited = time.ticks_diff(time.ticks_ms(), self._sent_at)
        if _is_ready(self._input) and not 0 <= waited < _PATIENCE_MS:
            self._reply = b""
            self._parts.clear()
        return not self._reply

    def _note_silence(self) -> None:
        silent_ms = time.ticks_diff(time.ticks_ms(), self._heard_at)
        if silent_ms > _QUIET_MS:
            self._after_silence()
            self.has_host &= silent_ms < _HOST_MS

    def _receive(self) -> bytes | None:
        """Gives a line once it is whole."""
        self.has_host = True
        for _ in range(_BYTES_PER_STEP):
            sys.stdin.buffer.readinto(self._byte)
            self._watch_for_ctrl_c(self._byte[0])
            line = self._reader.feed(self._byte[0])
            if line is not None or not _is_ready(self._input):
                break
        return line

    def _start_reply(self, first_part: bytes) -> None:
        self._reply, self._sent = first_part, -1 if self._line_is_cut else 0

    def _is_echo(self, line: bytes) -> bool:
        """Answering a reply that the terminal has sent back would never end.

        It may have lost one end, and blank lines may follow it.
        """
        if not line:
            return self._follows_echo
        has_an_end = line.startswith(b"{") or line.endswith(b"}")
        self._follows_echo = has_an_end and (b'"ok": true' in line or b'"ok": false' in line)
        return self._follows_echo

    def _watch_for_ctrl_c(self, byte: int) -> None:
        recent = self._recent = ((self._recent & 0xFFFF) << 8) | byte
        if recent == _MPREMOTE_KNOCK:
            raise KeyboardInterrupt
        if (recent & 0xFFFF) == ((_CR << 8) | _CTRL_C) and not self._is_rubbish:
            raise KeyboardInterrupt
        if not self._is_text(byte):
            self._is_rubbish = True

    def _is_text(self, byte: int) -> bool:
        """ASCII, or a character of two or three bytes such as a suit's sign."""
        if self._bytes_to_come:
            self._bytes_to_come -= 1
            return 0x80 <= byte < 0xC0
        if 0xC2 <= byte < 0xF0:
            self._bytes_to_come = 1 if byte < 0xE0 else 2
            return True
        return 9 <= byte <= _CR or 32 <= byte <= 126

    def _after_silence(self) -> None:
        if (self._recent & 0xFF) == _CTRL_C:
            raise KeyboardInterrupt
        if self._is_rubbish or self._bytes_to_come:
            self._reader.flush()  # so that it does not spoil the next request
        self._recent = self._bytes_to_come = 0
        self._is_rubbish = self._follows_echo = False


def _is_ready(poller: select.poll) -> bool:
    for _ in poller.ipoll(0):  # unlike `poll`, this allocates nothing
        return True
    return False
