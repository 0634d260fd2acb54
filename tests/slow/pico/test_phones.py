"""The handler on real MicroPython, on the emulated RP2040. `pytest -s` prints the figures."""

import json
from pathlib import Path

import pytest

from seqboard.bench import samples
from seqboard.bench.targets import Emulator
from seqboard.simulation import emulation
from seqboard_base.firmware_path import FIRMWARE
from seqboard_fw.sequence.game import Game
from seqboard_fw.sequence.options import Options
from seqboard_sim.emulator.repl import Repl


def test_it_is_small_and_no_request_but_a_claim_holds_up_a_frame():
    if (image := emulation.usual_image()) is None:
        pytest.skip(emulation.HOW_TO_GET)
    game = Game(Options(samples.position("players=12 sides=3", 36, "hand1=jd,js,2s")))
    board = Emulator(image, FIRMWARE).idle_board(data=samples.saved(game))
    script = Path(__file__).with_name("phones_on_pico.py").read_text(encoding="utf-8")
    found = json.loads(Repl(board.pico).exec(script, 120_000))
    print(found)
    assert 4000 < found["heap"] < 10_000
    requests = found["requests"]
    assert len(requests) == 9
    assert requests.pop("claim")[0] < 100  # which writes to the flash
    assert all(milliseconds < 20 and garbage < 8000 for milliseconds, garbage in requests.values())
