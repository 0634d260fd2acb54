"""Adafruit's library, on Blinka's board-less back end, with only its lowest write captured."""

import importlib
import random
import sys
from types import SimpleNamespace

import pytest

from seqboard.cli import main
from seqboard_sim.flash_files import Flash
from seqboard_sim.real_grid import RealGrid
from support.reference import CELLS

SHOW_COLOURS = """
from machine import Pin
from seqboard_fw.hardware.drivers.led_order import chain_positions
from seqboard_fw.hardware.drivers.neopixels import NeoPixels
from seqboard_fw.hardware import pins
# At 1 mA a colour the cap never bites.
leds = NeoPixels(Pin(pins.LED_DATA, Pin.OUT), 1, chain_positions(serpentine=False), "{order}")
leds.set_peak(255)
leds.show(bytearray(open("/colours", "rb").read()))
"""


@pytest.fixture
def adafruit(monkeypatch):
    monkeypatch.setenv("BLINKA_FORCEBOARD", "OS_AGNOSTIC_BOARD")
    monkeypatch.setenv("BLINKA_FORCECHIP", "OS_AGNOSTIC")
    neopixel, frames = importlib.import_module("neopixel"), []
    monkeypatch.setattr(neopixel, "neopixel_write", lambda _, data: frames.append(bytes(data)))
    return neopixel, frames


@pytest.mark.parametrize("order", ["GRB", "RGB"])
def test_our_driver_sends_the_same_bytes_for_the_same_colours(
    adafruit, make_board, firmware_copy, order
):
    neopixel, frames = adafruit
    colours = random.Random(1).randbytes(300)
    (firmware_copy / "main.py").write_text(SHOW_COLOURS.format(order=order.lower()))
    board = make_board("kit", Flash({"/colours": colours}), firmware=firmware_copy)

    pixels = neopixel.NeoPixel(importlib.import_module("board").Dx_OUTPUT, 100, pixel_order=order)
    light = [round(255 * (value / 255) ** 2.2) for value in colours]  # the library has no gamma
    pixels[:] = [tuple(light[start : start + 3]) for start in range(0, 300, 3)]
    assert board.circuit.leds.data == frames[-1]


def test_the_simulator_lights_a_real_grid_and_darkens_it_at_the_end(adafruit, tmp_path):
    _, frames = adafruit
    (tmp_path / "script").write_text("send new cards=real first=1 g=b2\nwait 100")
    assert (
        main(["sim", "--headless", "--script", str(tmp_path / "script"), "--neopixel", "dx_output"])
        == 0
    )
    green, red, blue = frames[-2][3 * 18 : 3 * 19]  # b2, on a row that runs backwards
    assert green > 20 > 4 * (red + blue)
    assert sum(any(frames[-2][3 * n : 3 * n + 3]) for n in range(len(CELLS) - 10)) == 3  # to row 9
    assert frames[-1] == bytes(300)


@pytest.mark.parametrize("size", [300, 400, 768, 1024])
def test_a_chain_of_any_kind_gets_its_own_bytes(adafruit, size):
    _, frames = adafruit
    chain = SimpleNamespace(data=random.Random(size).randbytes(size))
    RealGrid("dx_output", chain).follow()
    assert frames == [chain.data]


@pytest.fixture
def refusal(tmp_path, capsys):
    def run(pin="dx_output"):
        (tmp_path / "script").write_text("wait 100")
        assert (
            main(["sim", "--headless", "--script", str(tmp_path / "script"), "--neopixel", pin])
            == 1
        )
        return capsys.readouterr().err

    return run


def test_a_pin_that_is_not_there_is_named(adafruit, refusal):
    assert "no pin 99" in refusal("99")


@pytest.mark.parametrize(
    "error",
    [RuntimeError("NeoPixel support requires running with sudo"), PermissionError(13, "/dev/pio0")],
)
def test_a_driver_that_failed_is_not_called_again(adafruit, monkeypatch, refusal, error):
    """On a Raspberry Pi, that second call writes through a null pointer."""
    calls = []

    def fail(*_):
        calls.append(error)
        raise error

    monkeypatch.setattr(adafruit[0], "neopixel_write", fail)
    assert str(error) in refusal()
    assert len(calls) == 1


def test_blinkas_own_advice_about_a_missing_library_is_passed_on(
    adafruit, monkeypatch, refusal, tmp_path
):
    (tmp_path / "neopixel.py").write_text(
        "from adafruit_blinka.importing import raise_for_missing_platform_dependency as explain\n"
        "explain(ModuleNotFoundError(name='_rpi_ws281x'))"
    )
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "neopixel")
    assert "install rpi_ws281x" in refusal()
