"""The models must be as unforgiving as the chips, or passing on them proves little."""

import pytest

from seqboard_sim.chips.i2c import AddressClash, Bus, Fault
from seqboard_sim.chips.led_chain import BadTiming, LedChain
from seqboard_sim.chips.mpr121 import FINGER_PF, MPR121
from seqboard_sim.chips.pin_buttons import TTP223, PushButton
from seqboard_sim.chips.sh1106 import SH1106
from seqboard_sim.chips.ssd1306 import SSD1306
from seqboard_sim.chips.tca9548a import TCA9548A
from seqboard_sim.whole_board import FirmwareError

START_UP = {0x2B: "01010e00 01011020", 0x41: "0c06", 0x5B: "119022", 0x7B: "8f00c983b5", 0x5E: "ca"}
TIMING = (300, 950, 700, 550)


class Sensor:
    def __init__(self, changes=None, finger=0):
        self.now_us = 0
        self.chip = MPR121(0x5A, lambda: self.now_us)
        self.chip.set_finger(0, finger)
        for register, values in (START_UP | (changes or {})).items():
            self.write(register, values)

    def write(self, register, values):
        self.chip.write(bytes([register]) + bytes.fromhex(values))

    def word(self, register):
        self.chip.write(bytes([register]))
        return int.from_bytes(self.chip.read(2), "little")

    def feel(self, picofarads, milliseconds=100):
        self.chip.set_finger(0, picofarads)
        self.now_us += 1000 * milliseconds
        return self.word(0x00)


def test_a_touch_shows_after_its_debounce_and_interrupts_until_it_is_read():
    sensor = Sensor()
    assert sensor.feel(FINGER_PF, 20) == 0
    sensor.now_us += 20_000
    assert sensor.chip.is_interrupting()
    assert sensor.word(0x00) == 1
    assert not sensor.chip.is_interrupting()
    assert sensor.feel(0) == 0


def test_a_running_sensor_ignores_writes():
    sensor = Sensor()
    sensor.write(0x41, "ff")
    assert sensor.word(0x41) == 0x060C
    sensor.write(0x5E, "00")
    sensor.write(0x41, "ff")
    assert sensor.word(0x41) == 0x06FF


@pytest.mark.parametrize(
    "mistake",
    [{0x5E: "00"}, {0x7B: "00"}, {0x7B: "0f00c983b5"}, {0x7B: "8300c983b5", 0x5E: "0a"}],
    ids=["stopped", "no auto-configuration", "filters differ", "baseline mode"],
)
def test_a_wrongly_started_sensor_is_deaf(mistake):
    assert Sensor(mistake).feel(FINGER_PF) == 0


def test_failed_auto_configuration_is_flagged():
    assert (Sensor().word(0x02), Sensor({0x7B: "0f00c983b5"}).word(0x02)) == (0, 0x83FF)


def test_a_finger_at_start_up_becomes_the_baseline_until_it_has_been_away():
    sensor = Sensor(finger=FINGER_PF)
    assert sensor.feel(FINGER_PF) == 0
    sensor.feel(0, 10_000)
    assert sensor.feel(FINGER_PF) == 1


def test_over_current_stops_the_sensor_until_it_is_cleared():
    sensor = Sensor()
    sensor.chip.short_rext()
    sensor.write(0x5E, "ca")
    assert sensor.feel(FINGER_PF) == 0x8000
    sensor.feel(0)
    sensor.write(0x01, "80")
    sensor.write(0x5E, "ca")
    assert sensor.feel(FINGER_PF) == 1


def test_the_multiplexer_hides_its_channels_and_two_open_ones_clash():
    mux, chips = TCA9548A(0x70), [MPR121(0x5A, int), MPR121(0x5A, int)]
    mux.channels[:2] = [chips[:1], chips[1:]]
    bus = Bus([mux])
    assert bus.find(0x5A) is None
    mux.write(b"\x02")
    assert bus.find(0x5A) is chips[1]
    mux.write(b"\x03")
    with pytest.raises(AddressClash):
        bus.find(0x5A)


def test_the_display_needs_its_charge_pump_starts_with_noise_and_can_be_upside_down():
    display = SSD1306(0x3C)
    display.write(b"\x00\xaf")
    assert not any(display.picture())
    display.write(b"\x00\x8d\x14\x20\x00")
    assert len(set(display.picture())) > 200
    display.write(b"\x40\x01" + bytes(1023))
    assert display.picture() == bytes(1023) + b"\x80"
    display.write(b"\x80\xa1\x80\xc8")
    assert display.picture() == bytes(127) + b"\x01" + bytes(896)  # what is stored is not mirrored
    display.write(b"\x40\x01" + bytes(1023))
    assert display.picture() == b"\x01" + bytes(1023)


def lit_pixels(kind, commands, data=b"\x02"):
    """As (column, row), on an upright and cleared display."""
    display = kind(0x3C)
    display.write(b"\x00\xa1\xc8" + b"\x8d\x14" * (kind is SSD1306) + b"\xaf")
    for page in reversed(range(8)):
        display.write(bytes([0, 0xB0 | page, 0x00, 0x10]))
        display.write(b"\x40" + bytes(132))
    display.write(b"\x00\x00\x10" + bytes.fromhex(commands))
    display.write(b"\x40" + data)
    picture = display.picture()
    assert not display.forbidden
    return {
        (index % 128, 8 * (index // 128) + bit)
        for index, byte in enumerate(picture)
        for bit in range(8)
        if byte >> bit & 1
    }


@pytest.mark.parametrize(
    ("kind", "commands", "data", "pixels"),
    [
        (SSD1306, "", b"\x02", {(0, 1)}),
        (SSD1306, "41", b"\x02", {(0, 0)}),
        (SSD1306, "d301", b"\x02", {(0, 0)}),
        (SSD1306, "da02", b"\x02", {(0, 2)}),
        (SSD1306, "b4", b"\x01", {(0, 32)}),
        (SSD1306, "a81f b4", b"\x01", set()),
        (SSD1306, "0e 17", b"\x01\x01\x02", {(126, 1), (127, 0)}),
        (SSD1306, "2001", b"\x01\x01", {(0, 0), (0, 8)}),
        (SSD1306, "2000 217e7f", b"\x01\x00\x01", {(126, 0), (126, 8)}),
        (SH1106, "", b"\x01\x01\x02", {(0, 1)}),
        (SH1106, "01 18", b"\x01" * 9, {(127, 0)}),
        (SH1106, "ae ad8a af 02", b"\x01", set()),
    ],
    ids=[
        *("plain", "start line", "offset", "rows in sequence", "page", "32 rows"),
        *("a page wraps to its start", "vertical", "horizontal"),
        *("two hidden columns", "no wrap", "no converter"),
    ],
)
def test_a_display_obeys_its_commands(kind, commands, data, pixels):
    assert lit_pixels(kind, commands, data) == pixels


@pytest.mark.parametrize(
    ("kind", "commands", "forbidden"),
    [
        (SSD1306, "ad", 0xAD),
        (SSD1306, "a80e", 0xA8),
        (SSD1306, "d9f0", 0xD9),
        (SH1106, "8d", 0x8D),
        (SH1106, "20", 0x20),
        (SH1106, "af ad8b", 0xAD),
    ],
)
def test_a_display_notes_what_its_datasheet_forbids(kind, commands, forbidden):
    display = kind(0x3C)
    display.write(b"\x00" + bytes.fromhex(commands))
    assert display.forbidden == {forbidden}


def test_a_displays_status_says_whether_it_is_on():
    display = SSD1306(0x3C)
    assert display.read(1)[0] & 0x40
    display.write(b"\x00\xaf")
    assert not display.read(1)[0] & 0x40


def test_the_multiplexer_keeps_the_last_byte_and_is_deaf_in_reset():
    mux = TCA9548A(0x70)
    mux.write(b"\x01\x04")
    assert mux.read(1) == b"\x04"
    mux.set_reset_pin(False)
    assert Bus([mux]).find(0x70) is None
    mux.set_reset_pin(True)
    assert Bus([mux]).find(0x70).read(1) == b"\x00"


def test_any_read_releases_a_sensors_irq():
    sensor = Sensor()
    sensor.chip.set_finger(0, FINGER_PF)
    sensor.now_us += 100_000
    assert sensor.chip.is_interrupting()
    sensor.word(0x04)
    assert not sensor.chip.is_interrupting()


@pytest.mark.parametrize(("fault", "stays"), [(Fault.HOLDING, False), (Fault.ACKING, True)])
def test_nine_blind_clocks_end_a_read_but_write_a_byte_to_a_chip_that_acknowledges(fault, stays):
    chip = SSD1306(0x3C)
    chip.fault, bus = fault, Bus([chip])
    assert bus.find(0x3C) is None
    for _ in range(9):
        bus.clock()
    bus.stop()
    assert (bus.is_held(), chip.stray_bytes) == (stays, stays)
    bus.clock()
    bus.stop()
    assert bus.find(0x3C) is chip


def levels(kind, moves, milliseconds):
    """Each millisecond's level, given when the finger comes and goes."""
    clock = [0]
    button, found = kind(lambda: 1000 * clock[0]), []
    for clock[0] in range(milliseconds):
        if clock[0] in moves:
            button.set_finger(moves.index(clock[0]) % 2 == 0)
        found.append(button.level())
    return found


def test_a_push_button_bounces_and_is_otherwise_open():
    found = levels(PushButton, [10, 50], 70)
    assert set(found[:10]) == set(found[60:]) == {None}
    assert set(found[10:18]) == set(found[50:58]) == {None, False}
    assert set(found[20:50]) == {False}


def test_a_ttp223_calibrates_first_and_is_slow_until_it_is_awake():
    found = levels(TTP223, [400, 900, 1000, 1100, 2000, 2300, 3000, 3100], 3300)
    high = [ms for ms, level in enumerate(found) if level]
    assert high == [*range(2220, 2360), *range(3060, 3160)]
    assert None not in found


def test_leds_refuse_the_default_pulses_and_need_a_gap_between_frames():
    chain = LedChain(12)
    with pytest.raises(BadTiming):
        chain.receive_pulses(bytes(300), (400, 850, 800, 450), 0)
    ended = chain.receive_pulses(b"\x01" * 300, TIMING, 0)
    ended += 100 + chain.receive_pulses(b"\x02" * 300, TIMING, ended + 100)
    assert chain.data == b"\x01" * 300
    chain.receive_pulses(b"\x0a\x0b\x0c", TIMING, ended + 300)
    assert chain.colours()[:2] == [(11, 10, 12), (1, 1, 1)]


@pytest.mark.parametrize(
    ("main", "complaint"),
    [
        ("import typing", "no module named 'typing'"),
        ("from machine import I2C, Pin\nI2C(0, sda=Pin(2), scl=Pin(3), freq=1000)", "bad SDA"),
        ("import machine\nmachine.WDT(timeout=9000)", "exceeds"),
        ("open('/data/x', 'w')", "FileNotFoundError"),
    ],
)
def test_what_the_pico_would_refuse_the_stand_ins_refuse(make_board, tmp_path, main, complaint):
    (tmp_path / "main.py").write_text(main)
    with pytest.raises(FirmwareError, match=complaint):
        make_board(firmware=tmp_path)
