"""Standard input and output, and `select` on them: the USB serial port from the inside."""

from collections.abc import Iterator
from types import SimpleNamespace
from typing import Any, Protocol

from seqboard_sim.standins.runtime import Runtime

POLLIN, POLLOUT = 1, 4
_WRITE_TIMEOUT_MS = 500


class Console:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._usb = runtime.processor.usb
        self.buffer = self

    def readinto(self, buffer: bytearray) -> int:
        """Blocks until the buffer is full."""
        for index in range(len(buffer)):
            self._runtime.spend()
            while not self._usb.input:
                self._runtime.spend(1000)
            buffer[index] = self._usb.input.popleft()
        return len(buffer)

    def write(self, data: bytes | str) -> int:
        """Stalls while the host is not reading, and then gives up."""
        for written, byte in enumerate(data.encode() if isinstance(data, str) else data):
            self._runtime.spend()
            for _ in range(_WRITE_TIMEOUT_MS):
                if self._usb.output_room():
                    break
                self._runtime.spend(1000)
            else:
                return written
            self._usb.output.append(byte)
        return len(data)

    def print(self, *values: object, sep: str = " ", end: str = "\n", file: Any = None) -> None:
        text = sep.join(map(str, values)) + end
        if file in (None, self):
            self.write(text.replace("\n", "\r\n"))
        else:
            file.write(text)

    def readiness(self) -> int:
        self._runtime.spend()
        return (POLLIN if self._usb.input else 0) | (POLLOUT if self._usb.output_room() else 0)


class Stream(Protocol):
    def readiness(self) -> int: ...


class Poll:
    def __init__(self) -> None:
        self._wanted: dict[Stream, int] = {}

    def register(self, console: Stream, events: int) -> None:
        """`console` may be a socket too."""
        self._wanted[console] = events

    def ipoll(self, timeout: int) -> Iterator[tuple[Stream, int]]:
        if timeout:
            raise NotImplementedError("the simulated port is only polled without waiting")
        for stream, wanted in self._wanted.items():
            if events := stream.readiness() & wanted:
                yield stream, events


SELECT = SimpleNamespace(poll=Poll, POLLIN=POLLIN, POLLOUT=POLLOUT)
