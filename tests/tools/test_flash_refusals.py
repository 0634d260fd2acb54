"""What `seqboard flash` refuses before it touches a board."""

import os
import struct
import subprocess
import sys

import pytest

from seqboard import cli
from seqboard.build import compiler
from seqboard.device.raw_repl import Runtime
from seqboard_base.errors import Failure

PICO_MPY = 0x1306  # of every RP2040 from MicroPython 1.23 to 1.29


@pytest.mark.parametrize(
    ("mpy", "fits"),
    [(PICO_MPY, True), (0x1307, False), (0x1206, False), (0x2F06, False), (0, False)],
)
def test_mpy_files_need_the_same_version_and_architecture(mpy, fits):
    assert compiler.can_be_loaded_by(mpy) is fits


def test_bad_firmware_is_refused_before_any_board_is_sought(tmp_path, capsys):
    words = ["flash", "--firmware", str(tmp_path), "--port", str(tmp_path / "port")]
    assert cli.main(words) == 1
    assert "has no main.py" in capsys.readouterr().err
    (tmp_path / "main.py").write_text("\ndef (")
    assert cli.main(words) == 1
    assert 'File "main.py", line 2: SyntaxError' in capsys.readouterr().err


def test_a_computer_without_mpy_cross_is_told_how_to_get_it(tmp_path):
    (tmp_path / "main.py").touch()
    code = "import sys; sys.modules['mpy_cross'] = None; from seqboard import cli; cli.main()"
    words = [sys.executable, "-c", code, "flash", "--firmware", tmp_path, "--port", tmp_path / "no"]
    done = subprocess.run(words, env=os.environ | {"PATH": ""}, capture_output=True, text=True)
    assert "this needs mpy-cross" in done.stderr


def block(family):
    head = struct.pack("<8I", 0x0A324655, 0x9E5D5157, 0x2000, 0x10000000, 256, 0, 1, family)
    return head + b"blink".ljust(476, b"\0") + struct.pack("<I", 0x0AB16F30)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"<html>" * 200, "is not a UF2 file"),
        (block(0xE48BFF56), "is not MicroPython"),
        (block(0xE48BFF59), "is for a Pico 2"),
    ],
    ids=["page", "blink", "Pico 2"],
)
def test_a_wrong_image_is_refused_before_any_board_is_sought(tmp_path, capsys, content, cause):
    (tmp_path / "a.uf2").write_bytes(content)
    assert cli.main(["flash", "--uf2", str(tmp_path / "a.uf2"), "--port", str(tmp_path)]) == 1
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(
    ("name", "version", "machine", "cause"),
    [
        ("micropython", (1, 24, 1), "Raspberry Pi Pico with RP2040", r"1\.24\.1 and needs .*1\.25"),
        ("micropython", (1, 17, 0), "rp2", r"1\.17\.0 and needs"),
        ("circuitpython", (9, 0, 0), "Raspberry Pi Pico with rp2040", "runs circuitpython"),
        ("micropython", (1, 26, 0), "Raspberry Pi Pico2 with RP2350", "as a Pico 2 has"),
        ("micropython", (1, 26, 0), "Generic ESP32 module with ESP32", "is a Generic ESP32"),
    ],
)
def test_an_unfit_board_is_explained(name, version, machine, cause):
    with pytest.raises(Failure, match=cause):
        Runtime(name, version, machine, PICO_MPY).check()
