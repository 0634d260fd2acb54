"""Runs the commands that serve phones, each in a process of its own."""

import os
import signal
import subprocess
import sys
from contextlib import contextmanager

import zxingcpp
from PIL import Image

from seqboard.cli import INTERRUPTED

LOOPBACK = "127.0.0.1:0"
ALMOST_WON = "new first=1 goal=1 b=b1,c1 hand1=4s,5s hand2=9d,8d"


@contextmanager
def running(*words):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    environment = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    with subprocess.Popen(
        [sys.executable, "-m", "seqboard", *words],
        env=environment | {"PYTHONUTF8": "1"},
        encoding="utf-8",
        # A shell's background job, as in CI, would pass on that Ctrl-C is to be ignored.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        **pipes,
    ) as process:
        try:
            process.link = process.stdout.readline().strip()
            assert process.link.startswith("http://127.0.0.1:"), process.stderr.read()
            yield process
        finally:
            process.kill()


def interrupt(process):
    """Returns what it has told the person."""
    process.send_signal(signal.SIGINT)
    assert process.wait(60) == INTERRUPTED
    return process.stderr.read()


def scanned(terminal):
    """Light characters on a dark terminal, two modules to each."""
    lines = [line for line in terminal.splitlines() if line.startswith("█")]
    halves = [[255 * (sign in lit) for sign in line] for line in lines for lit in ("█▀", "█▄")]
    picture = Image.frombytes("L", (len(lines[0]), len(halves)), b"".join(map(bytes, halves)))
    return zxingcpp.read_barcode(picture.resize((6 * picture.width, 6 * picture.height), 0)).text
