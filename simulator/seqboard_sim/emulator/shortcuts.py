"""Quicker routes through rp2040py's busiest Python code. None changes what the chip sees."""

from collections.abc import Callable, Sequence
from typing import Any

from rp2040py.execute_batch import execute_batch
from rp2040py.peripherals import ppb
from rp2040py.rp2040 import RP2040

from seqboard_sim.emulator.fast_core import compiler
from seqboard_sim.emulator.fast_core.runner import FastCore
from seqboard_sim.emulator.leds import LedProbe

_MEMORY_ACCESS = [f"{verb}_uint{bits}" for verb in ("read", "write") for bits in (8, 16, 32)]
_SYSTICK_MASK = 0xFFFFFF


class _Batch:
    """All that `execute_batch` needs of a simulator. It reads `stopped` at every instruction."""

    __slots__ = ("clock", "rp2040", "stopped")

    def __init__(self, chip: RP2040) -> None:
        self.rp2040 = chip
        self.clock = chip.clock
        self.stopped = True


def make_runner(chip: RP2040, probes: Sequence[LedProbe] = ()) -> Callable[[float], None]:
    """A function that runs the chip for so many nanoseconds."""
    run_thumb = compiler.load()
    fast_core = run_thumb and FastCore(chip, run_thumb, probes)
    pios = chip.pio
    batch: Any = _Batch(chip)
    alarm = chip.clock.create_alarm(lambda: setattr(batch, "stopped", True))

    def run(nanos: float) -> None:
        alarm.schedule(nanos)
        batch.stopped = False
        while not batch.stopped:
            # A running PIO has to be stepped beside each instruction.
            if pios or not fast_core:
                execute_batch(batch, 1)
            else:
                fast_core.advance()

    return run


def add_shortcuts(chip: RP2040) -> None:
    # The compiled core looks these up at every access, and would bind them anew each time.
    vars(chip).update({name: getattr(chip, name) for name in _MEMORY_ACCESS})
    _shorten_systick(chip)
    chip.pio = _RunningPios(chip)


class _RunningPios(list[Any]):
    """The core asks each item of this list to step, at every instruction. So it starts empty."""

    def __init__(self, chip: RP2040) -> None:
        self._blocks = list(chip.pio)
        for key, block in chip.peripherals.items():
            if block in self._blocks:
                chip.peripherals[key] = _WatchedPio(block, self._note_write)

    def __getitem__(self, index: Any) -> Any:
        return self._blocks[index]

    def _note_write(self) -> None:
        if not all(block.stopped for block in self._blocks):
            self[:] = self._blocks


class _WatchedPio:
    def __init__(self, block: Any, note_write: Callable[[], None]) -> None:
        self._block = block
        self._note_write = note_write

    def __getattr__(self, name: str) -> Any:
        return getattr(self._block, name)

    def write_uint32_atomic(self, offset: int, value: int, kind: int) -> None:
        self._block.write_uint32_atomic(offset, value, kind)
        self._note_write()


def _shorten_systick(chip: RP2040) -> None:
    """`machine.bitstream` reads SysTick about twenty times for each bit that it sends."""
    stock = chip.ppb.read_uint32
    systick, clock = chip.ppb.systick_timer, chip.clock

    def read(offset: int) -> int:
        if offset != ppb.SYST_CVR or not systick._enabled:
            return stock(offset)
        ticks = (clock.nanos - systick._base_nanos) * systick._base_freq / 1e9
        return (systick._base_value - round(ticks)) & _SYSTICK_MASK

    vars(chip.ppb)["read_uint32"] = read
