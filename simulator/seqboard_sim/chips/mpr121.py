"""MPR121: charges each electrode, measures its voltage, and compares that with a baseline.

Left out: the proximity channel, the GPIO pins, and re-configuration while running.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from seqboard_sim.chips.i2c import Chip

PAD_PF = 40.0  # unless a pad's own is given
FINGER_PF = 1.5  # a light touch: about 26 counts on such a pad, once tuned
_VDD = 3.3

_STATUS, _OUT_OF_RANGE, _READINGS, _BASELINES = 0x00, 0x02, 0x04, 0x1E
_RISING, _FALLING, _TOUCHED, _THRESHOLDS = 0x2B, 0x2F, 0x33, 0x41
_DEBOUNCE, _CHARGE, _SAMPLING, _ELECTRODES = 0x5B, 0x5C, 0x5D, 0x5E
_AUTO_CONFIG, _UPPER_LIMIT, _LOWER_LIMIT, _TARGET, _RESET = 0x7B, 0x7D, 0x7E, 0x7F, 0x80
_GPIO = range(0x73, 0x7B)
_OVER_CURRENT = _AUTO_CONFIG_FAILED = 0x80  # in the second byte of status and out-of-range


@dataclass
class _Electrode:
    pad_pf: float = PAD_PF
    extra_pf: float = 0.0
    charge_pc: float = 0.0
    baseline: int = 0
    is_touched: bool = False
    disagreements: int = 0  # statuses in a row that point the other way
    drift: int = 0  # statuses in a row away from the baseline

    def reading(self) -> int:
        return min(1023, round(1024 * self.charge_pc / ((self.pad_pf + self.extra_pf) * _VDD)))


class MPR121(Chip):
    def __init__(
        self, address: int, now_us: Callable[[], int], pads_pf: Sequence[float] = ()
    ) -> None:
        super().__init__(address)
        self._now_us = now_us
        self._electrodes = [_Electrode(pf) for pf in [*pads_pf, *[PAD_PF] * 12][:12]]
        self.reset()

    def reset(self) -> None:
        self._registers = bytearray(256)
        self._registers[_CHARGE], self._registers[_SAMPLING] = 0x10, 0x24
        self._electrodes = [_Electrode(old.pad_pf, old.extra_pf) for old in self._electrodes]
        self._pointer = 0
        self._next_status_us = 0
        self._is_settled = True  # nothing can change until a finger does, so time can be skipped
        self._irq = False

    def set_finger(self, electrode: int, picofarads: float) -> None:
        self._catch_up()
        self._electrodes[electrode].extra_pf = picofarads
        if self._is_settled and self._running():
            period, now = self._period_us(), self._now_us()
            self._next_status_us = now + period - (now - self._next_status_us) % period
            self._is_settled = False

    def short_rext(self) -> None:
        """Over-current: the chip stops until the flag is cleared."""
        self._registers[_STATUS : _STATUS + 2] = bytes([0, _OVER_CURRENT])
        self._registers[_ELECTRODES] &= 0xC0
        self._is_settled = self._irq = True

    def is_interrupting(self) -> bool:
        if not self._is_settled:
            self._catch_up()
        return self._irq

    def write(self, data: bytes) -> None:
        self._catch_up()
        if data:
            self._pointer = data[0]
        for value in data[1:]:
            register, self._pointer = self._pointer, (self._pointer + 1) & 0xFF
            self._set(register, value)

    def read(self, count: int) -> bytes:
        self._catch_up()
        first, self._pointer = self._pointer, (self._pointer + count) & 0xFF
        # Reading the status is known to release the IRQ. Bare Conductive's driver allows for any
        # read doing so, which is the harder of the two on firmware.
        self._irq = False
        return bytes(self._registers[first : first + count]).ljust(count, b"\0")

    def _running(self) -> list[_Electrode]:
        return self._electrodes[: self._registers[_ELECTRODES] & 0x0F]

    def _period_us(self) -> int:
        sampling = self._registers[_SAMPLING]
        samples, interval_ms = (4, 6, 10, 18)[(sampling >> 3) & 3], 1 << (sampling & 7)
        return 1000 * samples * interval_ms

    def _set(self, register: int, value: int) -> None:
        registers = self._registers
        is_stopped = not registers[_ELECTRODES] & 0x3F
        if register == _RESET:
            if value == 0x63:
                self.reset()
        elif register == _STATUS + 1:
            registers[register] &= ~(value & _OVER_CURRENT)
        elif register == _ELECTRODES:
            if not registers[_STATUS + 1] & _OVER_CURRENT:
                registers[register] = value
                if is_stopped and value & 0x3F:
                    self._start()
        elif register in _GPIO or (is_stopped and _BASELINES <= register <= _TARGET):
            registers[register] = value

    def _start(self) -> None:
        registers = self._registers
        auto, baseline_mode = registers[_AUTO_CONFIG], registers[_ELECTRODES] >> 6
        is_tuned = (
            auto & 1
            and (auto >> 6) == (registers[_CHARGE] >> 6)  # both have the first filter's samples
            and ((auto >> 2) & 3) == baseline_mode
            and registers[_LOWER_LIMIT] < registers[_TARGET] < registers[_UPPER_LIMIT]
        )
        every_electrode = (1 << len(self._running())) - 1
        failed = every_electrode | (_AUTO_CONFIG_FAILED << 8)
        untuned = failed if auto & 1 and not is_tuned else 0
        registers[_OUT_OF_RANGE : _OUT_OF_RANGE + 2] = untuned.to_bytes(2, "little")
        charge_code = registers[_SAMPLING] >> 5
        charge_us = 2.0 ** (charge_code - 2) if charge_code else 0
        for index, pad in enumerate(self._running()):
            tuned_pc = registers[_TARGET] / 256 * (pad.pad_pf + pad.extra_pf) * _VDD
            pad.charge_pc = tuned_pc if is_tuned else (registers[_CHARGE] & 0x3F) * charge_us
            kept = 4 * registers[_BASELINES + index]
            pad.baseline = (kept, kept, pad.reading() & 0x3E0, pad.reading())[baseline_mode]
        self._next_status_us = self._now_us() + self._period_us()
        self._is_settled = False

    def _catch_up(self) -> None:
        while not self._is_settled and self._next_status_us <= self._now_us():
            self._next_status_us += self._period_us()
            self._update_status()

    def _update_status(self) -> None:
        registers, status, is_moving = self._registers, 0, False
        for index, pad in enumerate(self._running()):
            reading = pad.reading()
            if reading != pad.baseline or pad.is_touched or pad.disagreements:
                is_moving |= self._detect(index, pad, reading) | self._track(pad, reading)
            status |= pad.is_touched << index
            registers[_READINGS + 2 * index] = reading & 0xFF
            registers[_READINGS + 2 * index + 1] = reading >> 8
            registers[_BASELINES + index] = pad.baseline >> 2
        if status != int.from_bytes(registers[:2], "little"):
            registers[:2] = status.to_bytes(2, "little")
            self._irq = True
        self._is_settled = not is_moving

    def _detect(self, index: int, pad: _Electrode, reading: int) -> bool:
        """Says whether the pad is on its way to another state."""
        touch, release = self._registers[_THRESHOLDS + 2 * index : _THRESHOLDS + 2 * index + 2]
        signal = pad.baseline - reading
        disagrees = signal < release if pad.is_touched else signal > touch
        pad.disagreements = pad.disagreements + 1 if disagrees else 0
        debounce = self._registers[_DEBOUNCE]  # a release's count lies four bits above a touch's
        if pad.disagreements > ((debounce >> 4 if pad.is_touched else debounce) & 7):
            pad.is_touched, pad.disagreements = not pad.is_touched, 0
        return disagrees

    def _track(self, pad: _Electrode, reading: int) -> bool:
        """Moves the baseline toward the reading. Says whether it may move again."""
        gap = reading - pad.baseline
        if pad.is_touched:
            half_noise, (step, count, delay) = 0, self._registers[_TOUCHED : _TOUCHED + 3]
        else:
            first = _RISING if gap > 0 else _FALLING
            half_noise, step, count, delay = self._registers[first : first + 4]
        is_small = abs(gap) <= 2 * half_noise
        is_baseline_frozen = (self._registers[_ELECTRODES] >> 6) == 1
        if not gap or is_baseline_frozen or not (step or is_small):
            pad.drift = 0
            return False
        pad.drift += 1
        if pad.drift >= (delay + 1) * (1 if is_small else count + 1):
            pad.baseline += gap if is_small else max(-step, min(step, gap))
            pad.drift = 0
        return True
