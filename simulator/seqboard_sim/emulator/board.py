"""The simulator's circuit, wired to an emulated Pico."""

from collections.abc import Mapping
from functools import partial

from seqboard_fw.hardware import pins
from seqboard_fw.storage.paths import SETTINGS
from seqboard_sim.chips.i2c import Chip
from seqboard_sim.circuit import Circuit
from seqboard_sim.display_text import UNREADABLE
from seqboard_sim.emulator import filesystem
from seqboard_sim.emulator.leds import LedProbe
from seqboard_sim.emulator.pico import PATIENCE_MS, Pico
from seqboard_sim.whole_board import FirmwareError, WholeBoard

# How late the Pico may see the touch chips pull their IRQ line low.
IRQ_LAG_MS = 0.1

_TRACEBACK = b"Traceback (most recent call last):"
_PROMPT = b">>> "
_DRAWING_MS = 500  # from the first frame. After a restart the old picture stays until then
_SLOWEST_DRAWING_MS = 1000
_INPUT_LAG_MS = 1  # the same, for a button on a pin or a chip that holds SDA
_SETTINGS_LAG_MS = 5  # and for the circuit to follow saved settings


class _Controller:
    """One of the chip's two I2C controllers reaches the bus whose pins it has been given."""

    def __init__(self, pico: Pico, circuit: Circuit, number: int) -> None:
        self._pico, self._circuit, self._number = pico, circuit, number

    def find(self, address: int) -> Chip | None:
        joined = self._pico.i2c_pins(self._number)
        buses = [bus for wires, bus in self._circuit.buses.items() if wires == joined]
        return buses[0].find(address) if buses else None


class EmulatedBoard(WholeBoard):
    """No time has passed yet: call `boot` if the Pico holds the firmware. The piezo is mute."""

    def __init__(
        self, pico: Pico, build: str = "pcb", parts: Mapping[str, str] | None = None
    ) -> None:
        """`parts` are as for `SimulatedBoard`."""
        self.pico = pico
        self.circuit = circuit = Circuit(build, lambda: int(pico.now_ms * 1000))
        self.buses = [pico.attach_bridge(n, _Controller(pico, circuit, n)) for n in range(2)]
        self._probes: dict[int, LedProbe] = {}
        self._watched: set[int] = set()
        self._inputs: dict[int, bool | None] = {}  # as the Pico has them
        self._rewirings = self._writes_seen = self._writes_read = 0
        if parts is not None:
            circuit.use_parts(parts)
        self.follow_settings()
        pico.on_reset = circuit.release_pins
        pico.every(IRQ_LAG_MS, self._follow_irq)
        pico.every(_INPUT_LAG_MS, self._follow_inputs)
        pico.every(_SETTINGS_LAG_MS, self._follow_flash)
        self.buses[pins.CELLS_BUS].watchers.append(lambda *_: self._follow_irq())

    def boot(self, within_ms: float = PATIENCE_MS) -> None:
        """Runs until the firmware has sent its first frame and filled the display."""
        self.follow_settings()
        self.probe.frames.clear()
        self.received.clear()
        self.pico.run_until(lambda: self.probe.frames or _PROMPT in self.received, within_ms)
        self.wait(max(_DRAWING_MS, self.circuit.ready_ms))
        # A display starts with noise. One that is broken keeps it.
        deadline = self.now_ms + _SLOWEST_DRAWING_MS
        while self.probe.frames and UNREADABLE in self.text() and self.now_ms < deadline:
            self.wait(_DRAWING_MS / 10)

    @property
    def now_ms(self) -> float:
        return self.pico.now_ms

    def wait(self, milliseconds: float) -> None:
        self.pico.run(milliseconds)
        if self.received.startswith(_TRACEBACK):
            raise FirmwareError(f"the firmware crashed: {self.received.decode(errors='replace')}")

    def write(self, data: bytes) -> None:
        self.pico.usb.write(data)

    @property
    def unsent(self) -> int:
        return self.pico.usb.unsent

    @property
    def received(self) -> bytearray:
        return self.pico.usb.received

    def power_cycle(self) -> None:
        self.pico.power_cycle()
        self.circuit.power_off()
        self.wait(1)  # a frame that was cut short ends now, and is not taken for the first
        self.boot()

    def _follow_flash(self) -> None:
        """Waits for a pause in the writing, so that the file system is read once a save."""
        before, self._writes_seen = self._writes_seen, self.pico.flash.programs
        if self._writes_read != before == self._writes_seen:
            self.follow_settings()

    def follow_settings(self) -> None:
        """The circuit does so by itself, unless the flash is replaced from outside."""
        self._writes_read = self.pico.flash.programs
        self.circuit.follow(filesystem.read(self.pico.flash.snapshot(), SETTINGS))
        if self.circuit.rewirings != self._rewirings:
            self._rewirings = self.circuit.rewirings
            self._connect()

    def _connect(self) -> None:
        circuit, pico = self.circuit, self.pico
        if circuit.led_pin not in self._probes:
            self._probes[circuit.led_pin] = pico.attach_leds(circuit.led_pin)
        for gpio, probe in self._probes.items():
            probe.chain = circuit.leds if gpio == circuit.led_pin else None
        self.probe = self._probes[circuit.led_pin]
        inputs = {*circuit.pin_buttons, *(wire for wires in circuit.buses for wire in wires)}
        outputs = {pins.MUX_RESET} if circuit.is_pcb else set()
        outputs |= set() if circuit.led_switch_pin is None else {circuit.led_switch_pin}
        for gpio in (inputs | outputs) - self._watched:
            self._watched.add(gpio)
            pico.watch(gpio, partial(self._follow_output, gpio))
            self._follow_output(gpio, pico.output(gpio))
        for gpio in {*self._inputs, *inputs, pins.PCB_STRAP, pins.CELLS_IRQ}:
            self._inputs[gpio] = circuit.level(gpio)
            pico.drive(gpio, self._inputs[gpio])
        self._changing = [*circuit.pin_buttons, *(sda for sda, _ in circuit.buses)]

    def _follow_output(self, gpio: int, level: bool | None) -> None:
        if level is None:
            self.circuit.let_go(gpio)
        else:
            self.circuit.drive(gpio, level)
        for sda, scl in self.circuit.buses:
            if gpio in (sda, scl):
                self._follow_input(sda)

    def _follow_irq(self) -> None:
        if self.circuit.is_pcb:
            self._follow_input(pins.CELLS_IRQ)

    def _follow_inputs(self) -> None:
        for gpio in self._changing:
            self._follow_input(gpio)

    def _follow_input(self, gpio: int) -> None:
        level = self.circuit.level(gpio)
        if level != self._inputs.get(gpio):
            self._inputs[gpio] = level
            self.pico.drive(gpio, level)
