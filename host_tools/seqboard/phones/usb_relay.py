"""The relay for a real board, whose USB port carries only some 3 KB a second while it plays."""

import re
import time
from collections.abc import Callable
from contextlib import suppress

from seqboard.phones.address import Address
from seqboard.phones.relay import Ask, Relay
from seqboard_fw.phones.replies import file_part, http
from seqboard_fw.protocol.phone_requests import checksum_of_assets

FRESH_SECONDS = 0.25

_POLL = re.compile(r"/\w+/state/\w+/([\d.]+)")
_PART = re.compile(r"/\w+/file/\d+/(\w[\w.-]*)/(\d{1,6})")
_NOTHING_NEW = http(204)
_A_DAY = 86_400


class UsbRelay(Relay):
    def __init__(self, address: Address, clock: Callable[[], float] = time.monotonic) -> None:
        super().__init__(address)
        self._clock = clock
        self._has_same_assets = False
        self._stamp, self._fresh_until = "", 0.0  # what the board last said was current

    def start(self, ask: Ask) -> None:
        super().start(ask)
        self._has_same_assets = ask("phones sum").get("sum") == checksum_of_assets()

    def _fetch(self, path: str) -> bytes:
        if self._has_same_assets and (part := _PART.fullmatch(path)):
            with suppress(OSError):
                return http(200, file_part(part[1].encode(), int(part[2])), age=_A_DAY)
        # A stamp is the same for every seat, so one phone's "nothing new" does for the next.
        poll = _POLL.fullmatch(path)
        if poll and poll[1] == self._stamp and self._clock() < self._fresh_until:
            return _NOTHING_NEW
        reply = super()._fetch(path)
        self._stamp = poll[1] if poll and reply == _NOTHING_NEW else ""
        self._fresh_until = self._clock() + FRESH_SECONDS
        return reply
