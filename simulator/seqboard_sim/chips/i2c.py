"""An I2C bus, and the faults that any chip on it can have."""

from enum import Enum


class Fault(Enum):
    DEAD = "dead"  # answers nothing, like a loose wire
    HOLDING = "holding"  # holds SDA low until it is clocked out of its byte
    JAMMED = "jammed"  # holds SDA low for good
    ACKING = "acking"  # holds SDA low to acknowledge a write, and listens for the next byte


_CUT_OFF = (Fault.HOLDING, Fault.ACKING)
_CLOCKS_A_BYTE = 9  # with its acknowledge


class AddressClash(AssertionError):
    """Two chips answered at once."""


class Chip:
    def __init__(self, address: int) -> None:
        self.address = address
        self.fault: Fault | None = None
        self.clocks = 0  # that it has had since it was cut off in mid-transfer
        self.stray_bytes = 0  # that such clocks have written to it

    def answers(self) -> bool:
        return self.fault is not Fault.DEAD

    def holds_sda(self) -> bool:
        if self.fault is Fault.ACKING:
            return self.clocks % _CLOCKS_A_BYTE == 0
        return self.fault is Fault.JAMMED or (self.fault is Fault.HOLDING and self.clocks < 8)

    def end_transfer(self) -> None:
        """A START or a STOP, which a chip sees only while SDA is free."""
        if self.fault in _CUT_OFF:
            self.fault, self.clocks = None, 0

    def reset(self) -> None:
        """Returns to the power-on state, as after a brown-out."""
        raise NotImplementedError

    def write(self, data: bytes) -> None:
        """One whole write transfer."""
        raise NotImplementedError

    def read(self, count: int) -> bytes:
        raise NotImplementedError

    def connected(self) -> list["Chip"]:
        """The chips that can be reached through this one."""
        return []


class Bus:
    def __init__(self, chips: list[Chip]) -> None:
        self._chips = chips

    def _reachable(self) -> list[Chip]:
        return self._chips + [behind for chip in self._chips for behind in chip.connected()]

    def is_held(self) -> bool:
        return any(chip.fault and chip.holds_sda() for chip in self._reachable())

    def find(self, address: int) -> Chip | None:
        """The chip that acknowledges this address."""
        found = None
        for chip in self._reachable():
            if chip.fault:
                if self.is_held():
                    return None
                chip.end_transfer()
            if chip.address == address and chip.answers():
                if found:
                    raise AddressClash(f"two chips answer at {address:#x}")
                found = chip
        return found

    # The two lines, worked by hand.

    def clock(self) -> None:
        """SCL falls, which is when a chip changes what it puts on SDA."""
        for chip in self._reachable():
            if chip.fault in _CUT_OFF:
                chip.clocks += 1
                chip.stray_bytes += chip.fault is Fault.ACKING and chip.holds_sda()

    def stop(self) -> None:
        """The controller lets go of SDA while SCL is high."""
        if not self.is_held():
            for chip in self._reachable():
                chip.end_transfer()
