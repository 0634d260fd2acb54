"""Runs the scripts in on_board/ on MicroPython's unix port, in less heap than a Pico has."""

import json
import os
import subprocess
from functools import cache
from pathlib import Path

import pytest

from seqboard import bench, bundle
from seqboard.simulation import unix_micropython

SCRIPTS = Path(__file__).with_name("on_board")
BENCH_PHONES = Path(bench.__file__).with_name("on_board") / "phones.py"
LARGEST_PICO_W_KB = 211
FLASH_BYTES = 1024 * 1024
# By their number in `sys.implementation._mpy`.
ARCHITECTURES = {1: "x86", 2: "x64"}


@pytest.fixture(scope="session")
def micropython():
    if unix_micropython.find() is None:
        pytest.skip(unix_micropython.HOW_TO_GET)


@pytest.fixture(scope="session")
def flashed(micropython, tmp_path_factory):
    """Gives a folder with the firmware and the scripts, compiled as `seqboard flash` would."""
    words, environment = unix_micropython.command(
        "-c", "import sys; print(sys.implementation._mpy)"
    )
    architecture = ARCHITECTURES[int(subprocess.check_output(words, env=environment)) >> 10]
    files = bundle.sources() | {path.name: path.read_bytes() for path in SCRIPTS.glob("*.py")}
    files["bench_phones.py"] = BENCH_PHONES.read_bytes()

    @cache
    def flash(is_pico_w):
        folder = tmp_path_factory.mktemp("flashed")
        for name, content in bundle.compiled(files, architecture, not is_pico_w).items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
        return folder

    return flash


@pytest.fixture
def run_script(flashed, tmp_path):
    """Gives what the script reports. The saved files last from one call to the next."""

    def run(script, *arguments, heap_kb=unix_micropython.HEAP_KB):
        folder = flashed(heap_kb <= LARGEST_PICO_W_KB)
        flash, state = tmp_path / "flash.bin", "used"
        if not flash.exists():
            flash.write_bytes(b"\xff" * FLASH_BYTES)
            state = "blank"
        words, environment = unix_micropython.command(
            "-c", f"import {script}", flash, state, *arguments, heap_kb=heap_kb
        )
        silent_usb, held_open = os.pipe()
        with open(silent_usb) as stdin, open(held_open, "w"):
            done = subprocess.run(
                words,
                env=environment | {"MICROPYPATH": str(folder)},
                cwd=tmp_path,
                stdin=stdin,
                capture_output=True,
                text=True,
            )
        assert done.returncode == 0, done.stdout + done.stderr
        return json.loads(done.stdout)

    return run
