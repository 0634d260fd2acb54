"""Code in one's own copy of the firmware."""

import pytest

from seqboard.cli import main
from seqboard_sim.whole_board import FirmwareError


@pytest.fixture
def printed_by(make_board, tmp_path):
    def run(code, **files):
        for name, text in {"main": code, **files}.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / f"{name}.py").write_text(text, encoding="utf-8")
        return make_board(firmware=str(tmp_path)).received.decode().strip()

    return run


@pytest.mark.parametrize(
    ("code", "printed"),
    [
        ("import re; print(re.match('a(.)', 'ab').group(1), 1, sep='-')", "b-1"),
        ("from struct import pack; print(pack('>H', 258))", r"b'\x01\x02'"),
        ("from utime import *; a = ticks_us(); sleep(0.1); print((ticks_us() - a) // 1000)", "100"),
        ("import time; print(time.localtime()[:3], time.mktime(time.gmtime(9)))", "(2021, 1, 1) 9"),
        (
            "from os import *; mkdir('a'); mkdir('b'); rmdir('a'); print(*ilistdir())",
            "('b', 16384, 0, 0)",
        ),
        (
            "from deflate import *; import io; print(DeflateIO(io.BytesIO(b'K\\4\\0'), 1).read())",
            "b'a'",
        ),
        ("import rp2, sys; print(sys.platform); sys.exit(); print('after')", "rp2"),
    ],
)
def test_a_module_of_the_pico_can_be_used(printed_by, code, printed):
    assert printed_by(code) == printed


def test_random_repeats_on_a_seeded_board(printed_by):
    code = "import random; print(random.getrandbits(30))"
    assert int(printed_by(code)) == int(printed_by(code))


def test_neopixel_lights_the_chain(make_board, tmp_path):
    code = "from machine import Pin\nfrom neopixel import NeoPixel\n"
    code += "grid = NeoPixel(Pin(16, Pin.OUT), 100)\ngrid[1] = (1, 2, 3)\ngrid.write()"
    (tmp_path / "main.py").write_text(code)
    assert make_board("kit", firmware=tmp_path).leds()[:2] == [(0, 0, 0), (1, 2, 3)]


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        *[(f"import {name}", "no module named") for name in ("typing", "itertools", "os.path")],
        ("from collections.abc import Callable", "no module named"),
        ("from random import shuffle", "cannot import name 'shuffle'"),
        ("import re; re.findall", "has no attribute 'findall'"),
        ("import framebuf; framebuf.FrameBuffer", "no model of framebuf.FrameBuffer"),
    ],
)
def test_what_the_pico_lacks_fails_here_too(printed_by, code, cause):
    with pytest.raises(FirmwareError, match=cause):
        printed_by(code)


def test_imports_are_found_as_on_the_board(printed_by):
    files = {"mine/a": "from . import b", "mine/b": "import extra", "lib/extra": "print('lib')"}
    assert printed_by("import mine.a", **files) == "lib"


def test_a_folder_without_firmware_is_named(tmp_path, capsys):
    (tmp_path / "script.txt").touch()
    assert main(["sim", f"--firmware={tmp_path}", f"--script={tmp_path}/script.txt"]) == 1
    assert f"{tmp_path}: no firmware here" in capsys.readouterr().err
