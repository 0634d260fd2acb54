"""The emulated Pico behaves as the firmware expects a real one to."""

import binascii
import itertools

import pytest

from seqboard_sim.emulator import filesystem
from seqboard_sim.emulator import pico as pico_module
from seqboard_sim.emulator.pico import Pico
from seqboard_sim.emulator.repl import DeviceError, Repl

SCRATCH = "from machine import mem32\nscratch = [0x4005800C + 4 * n for n in range(4)]\n"
FILL_SCRATCH = SCRATCH + "for n, address in enumerate(scratch): mem32[address] = n + 1\n"
READ_SCRATCH = SCRATCH + "print([mem32[address] for address in scratch])"
SEND_FRAME = """
import machine
def send(data): machine.bitstream(machine.Pin(16, machine.Pin.OUT), 0, (400, 850, 800, 450), data)
"""


class Recorder:
    """An I2C bus with one device on it, or an LED chain."""

    def __init__(self):
        self.received = []
        self.counter = itertools.count(1)

    def find(self, address):
        return self if address == 0x5A else None

    def write(self, data):
        self.received.append(data)

    receive = write

    def read(self, count):
        self.received.append("read")
        return bytes(itertools.islice(self.counter, count))


def test_code_runs_and_errors_come_back(repl):
    assert repl.exec("import sys; print(sys.platform)") == "rp2\n"
    assert int(repl.exec("import binascii; print(binascii.crc32(b'JD'))")) == binascii.crc32(b"JD")
    with pytest.raises(DeviceError, match="ZeroDivisionError"):
        repl.exec("1 / 0")
    with pytest.raises(TimeoutError):
        repl.exec("import time; time.sleep(5)", within_ms=100)


def test_random_bytes_follow_the_seed(uf2):
    draws = [
        Repl(Pico(uf2, seed=seed)).exec("import os; print(os.urandom(8))") for seed in (1, 1, 2)
    ]
    assert draws[0] == draws[1] != draws[2]


def test_files_pass_between_host_and_chip(uf2):
    files = {"main.py": b"import a.b", "a/b.py": b"x = 7\n" + b"#" * 9000, "a/small": b"s" * 400}
    pico = Pico(uf2, filesystem.pack(files))
    code = "with open('a/new', 'w') as f: f.write(str(a.b.x) + open('a/small').read())"
    pico.run_until(lambda: b">>>" in pico.usb.received)
    Repl(pico).exec(code)
    assert pico.flash.files() == files | {"a/new": b"7" + b"s" * 400}


def test_a_power_cut_can_be_placed_inside_each_flash_operation(pico, repl):
    repl.exec("def save(text):\n with open('save', 'w') as f: f.write(text * 3000)\nsave('a')")
    operations = []
    erases = pico.flash.erases
    pico.flash.on_operation = operations.append
    repl.exec("save('b')")

    assert [each.kind for each in operations].count("erase") == pico.flash.erases - erases > 0
    assert any(each.halfway != each.after for each in operations)
    assert operations[-1].after == pico.flash.snapshot()
    saves = {filesystem.unpack(image)["save"] for each in operations for image in each[1:]}
    assert saves == {b"a" * 3000, b"b" * 3000}


@pytest.mark.parametrize("code", ["machine.reset()", "machine.WDT(timeout=100)"])
def test_scratch_registers_outlast_a_reset_but_not_a_power_cut(pico, repl, code):
    repl.start(FILL_SCRATCH + "import machine\n" + code)
    pico.run_until(lambda: pico.resets)
    repl = Repl(pico)
    assert repl.exec(READ_SCRATCH) == "[1, 2, 3, 4]\n"
    assert repl.exec("print(mem32[0x40058000] >> 30 & 1)") == "0\n"
    assert (
        repl.exec("import machine; print(machine.reset_cause() == machine.WDT_RESET)") == "True\n"
    )

    pico.power_cycle()
    assert Repl(pico).exec(READ_SCRATCH) == "[0, 0, 0, 0]\n"
    assert (pico.resets, pico.usb.connections) == (1, 3)


def test_the_watchdog_waits_while_fed_and_can_be_disarmed(pico, repl):
    repl.exec(
        "import machine, time\ndog = machine.WDT(timeout=100)\n"
        "for _ in range(5): time.sleep_ms(80); dog.feed()\n"
        "machine.mem32[0x40058000] &= ~(1 << 30)"
    )
    pico.run(300)
    assert (pico.resets, pico.feeds) == (0, 1 + 5)
    repl.exec("machine.WDT(timeout=100)")
    armed = pico.now_ms
    pico.run_until(lambda: pico.resets)
    assert pico.now_ms - armed == pytest.approx(100, abs=3)


def test_a_timer_ticks_in_emulated_time(pico, repl):
    repl.exec("import machine\nticks = []\nt = machine.Timer(period=10, callback=ticks.append)")
    pico.run(200)
    assert repl.exec("print(len(ticks))") == "20\n"


def test_pwm_reaches_its_pin(pico, repl):
    edges = []
    pico.watch(22, edges.append)
    repl.exec("import machine\npiezo = machine.PWM(machine.Pin(22), freq=2000, duty_u16=32768)")
    pico.run(5)
    edges.clear()
    pico.run(100)
    assert edges.count(True) == pytest.approx(200, abs=1)
    repl.exec("piezo.duty_u16(0)")
    pico.run(5)
    edges.clear()
    pico.run(100)
    assert edges == []


def test_inputs_can_be_driven_and_released(pico, repl):
    repl.exec("from machine import Pin\npin = Pin(6, Pin.IN, Pin.PULL_UP)")
    for level, seen in [(None, 1), (False, 0), (True, 1), (False, 0), (None, 1)]:
        pico.drive(6, level)
        assert repl.exec("print(pin())") == f"{seen}\n"


def test_poll_sees_input(pico, repl):
    repl.start(
        "import select, sys\np = select.poll(); p.register(sys.stdin, select.POLLIN)\n"
        "print(len(p.poll(0)), len(p.poll(1000)), sys.stdin.read(1))"
    )
    pico.run(50)
    pico.usb.write(b"x")
    assert repl.finish() == "0 1 x\n"


def test_poll_sees_a_computer_that_stops_reading(pico, repl):
    pico.usb.stop_reading()
    repl.start(
        "import select, sys\np = select.poll(); p.register(sys.stdout, select.POLLOUT)\nn = 0\n"
        "while p.poll(5): n += sys.stdout.write('x')\nprint(n)"
    )
    pico.run(200)
    assert pico.usb.received == b""
    pico.usb.resume_reading()
    printed = repl.finish()
    assert printed.count("x") == int(printed.lstrip("x")) > 64


def test_i2c_arrives_as_whole_transfers_at_400_khz(pico, repl):
    bus = Recorder()
    pico.attach_i2c(1, bus, sda=26, scl=27)
    repl.exec("import machine, time\ni2c = machine.I2C(1, sda=26, scl=27, freq=400_000)")
    repl.exec("i2c.writeto_mem(0x5A, 0x80, b'c'); i2c.writevto(0x5A, (b'ab', b'cd'))")
    assert repl.exec("print(list(i2c.readfrom_mem(0x5A, 7, 2)))") == "[1, 2]\n"
    assert bus.received == [b"\x80c", b"abcd", b"\x07", "read", "read"]

    for unanswered in ("readfrom_mem(0x5B, 0, 1)", "readfrom(0x5B, 1)", "writeto(0x5B, b'ab')"):
        with pytest.raises(DeviceError, match="EIO"):
            repl.exec(f"i2c.{unanswered}")
    micros = repl.exec(
        "data = bytes(199); start = time.ticks_us(); i2c.writeto(0x5A, data)\n"
        "print(time.ticks_diff(time.ticks_us(), start))"
    )
    assert bus.received[5:] == [bytes(199)]
    assert 200 * 22.5 < int(micros) < 200 * 22.5 * 1.1


def test_led_frames_are_decoded_with_their_timing(pico, repl):
    chain = Recorder()
    probe = pico.attach_leds(16, chain)
    repl.exec(SEND_FRAME + "import time\nsend(bytes(range(255))); time.sleep_ms(1); send(b'abc')")
    pico.run(1)
    assert chain.received == [bytes(range(255)), b"abc"]
    frame = probe.frames[0]
    assert all(abs(width - 400) < 150 or abs(width - 800) < 150 for width in frame.high_ns)
    assert max(frame.low_ns) < 1200
    assert frame.latched_ms - frame.started_ms == pytest.approx(255 * 8 * 0.00125 + 0.28, rel=0.1)


BLINK_BY_PIO = """
import machine, rp2
@rp2.asm_pio(set_init=rp2.PIO.OUT_LOW)
def blink():
    set(pins, 1)[31]
    set(pins, 0)[31]
rp2.StateMachine(0, blink, freq=64_000, set_base=machine.Pin(2)).active(1)
for _ in range(3000):
    pass
"""


def test_the_shortcuts_change_nothing(uf2, monkeypatch):
    def trace():
        pico = Pico(uf2)
        probe = pico.attach_leds(16)
        edges = []
        pico.watch(2, lambda _: edges.append(pico.now_ms))
        Repl(pico).exec(SEND_FRAME + "send(bytes(range(60)))" + BLINK_BY_PIO)
        pico.run(1)
        assert len(probe.frames) == 1
        assert len(edges) > 10
        return list(probe.frames), edges

    quick = trace()
    monkeypatch.setattr(pico_module, "add_shortcuts", lambda chip: None)
    assert trace() == quick
