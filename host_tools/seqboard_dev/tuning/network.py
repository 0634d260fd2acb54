"""The network's weights as floats: their layout, a first guess, and rounding for the firmware."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

CHANNELS, UNITS, KINDS, FACTS = 8, 16, 16, 17
_HELD, _LACKED, _CORNER, _CHIP, _LOCKED_CHIP = 3, 6, 9, 10, 13
_UNLACKED = [1, 2, _HELD + 1]  # the kinds from `_LACKED` on, were there no hunch
# How the firmware stores a weight: byte = weight * scale + zero.
_CELL_SCALE, _CELL_ZERO = 16, 208
_UNIT_SCALE, _UNIT_ZERO = 64, 128
# Another side's locked chip ends a window. Five of these still fit the trainer's exponent trick.
_DEAD = -24
_BYTES_A_LINE = 22


class Weights:
    """One flat array laid out as `Weights` in network.h, and its parts by name."""

    def __init__(self, sides: int) -> None:
        lanes = 16 if sides == 2 else 32
        self.sides = sides
        self.flat: Floats = np.zeros(
            KINDS * lanes + (FACTS + sides * CHANNELS + 1) * UNITS, np.float32
        )
        # [kind, side, channel]
        self.cells = self.flat[: KINDS * lanes].reshape(KINDS, -1, CHANNELS)[:, :sides]
        # [input, unit], and a last row for the outputs
        self.units = self.flat[KINDS * lanes :].reshape(-1, UNITS)

    def guess(self, random: np.random.Generator) -> None:
        """Windows start out worth more the fuller they are, and each channel has its own slope."""
        for side in range(self.sides):
            costs = np.full(KINDS, 3.0)
            costs[:_HELD] = 2, 1.2, 1
            costs[_HELD:_LACKED] = 1.6 if side else 0.4
            costs[_LACKED:_CORNER] = costs[_UNLACKED]
            costs[[_CORNER, _CHIP + side, _LOCKED_CHIP + side]] = 0
            slopes = np.linspace(1.2, 3.6, CHANNELS)
            self.cells[:, side] = slopes / 8 - np.outer(costs, slopes)
        self.cells += random.uniform(-0.1, 0.1, self.cells.shape)
        self.units[:] = random.uniform(-0.2, 0.2, self.units.shape)
        self.units[FACTS - 1] += 0.3  # most units start awake
        self.confine()

    def gather_lacked(self) -> None:
        """For a gradient: what a kind learns with a hunch, it also learns without one."""
        self.cells[_UNLACKED] += self.cells[_LACKED:_CORNER]

    def spread_to_lacked(self) -> None:
        """For a step: a kind with a hunch moves with its plain kind, and learns only the rest."""
        self.cells[_LACKED:_CORNER] += self.cells[_UNLACKED]

    def confine(self) -> None:
        """Keeps every weight within what its byte can hold."""
        for part, scale, zero in self._parts():
            np.clip(part, -zero / scale, (255 - zero) / scale, out=part)
        self._end_windows()

    def to_bytes(self) -> bytes:
        return b"".join(
            np.clip(np.rint(part * scale + zero), 0, 255).astype(np.uint8).tobytes()
            for part, scale, zero in self._parts()
        )

    def load(self, stored: bytes) -> None:
        values = np.frombuffer(stored, np.uint8).astype(np.float32)
        for part, scale, zero in self._parts():
            part[:] = (values[: part.size].reshape(part.shape) - zero) / scale
            values = values[part.size :]
        self._end_windows()

    def _parts(self) -> list[tuple[Floats, int, int]]:
        """In the firmware's order."""
        return [
            (self.cells.transpose(1, 0, 2), _CELL_SCALE, _CELL_ZERO),
            (self.units.T, _UNIT_SCALE, _UNIT_ZERO),
        ]

    def _end_windows(self) -> None:
        for side in range(self.sides):
            others = [_LOCKED_CHIP + other for other in range(3) if other != side]
            self.cells[others, side] = _DEAD


def as_module(networks: list[Weights]) -> str:
    """The text of the firmware's weights.py."""
    lines = ['"""Written by `python -m seqboard_dev.tuning`. network.py gives the layout."""', ""]
    lines.append("BY_SIDES = (")
    for weights in networks:
        stored = weights.to_bytes()
        lines.append(f"    # {weights.sides} sides")
        for start in range(0, len(stored), _BYTES_A_LINE):
            escapes = "".join(f"\\x{byte:02x}" for byte in stored[start : start + _BYTES_A_LINE])
            lines.append(f'    b"{escapes}"')
        lines[-1] += ","
    return "\n".join([*lines, ")", ""])
