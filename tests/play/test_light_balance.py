"""How bright the LEDs' bytes look, by the LED's datasheet."""

from itertools import pairwise

import pytest

from seqboard_base.artwork.light import millicandela
from support.player import hue, start
from support.reference import CELLS

STEPS = range(1, 9)
THREE_CHIPS = "players=3 computer=2,3 first=1 b=c3 g=d3 r=e3 hand1=2H"
CHIPS, CORNER, HINT = ("c3", "d3", "e3"), "a1", "e6"
MOVERS_PLACE = ("e10", "f10")  # which pulses
MOST_UNEVEN = {"standard": 1.1, "colourblind": 1.35}
ALL_WHITE = """
from machine import Pin
from seqboard_fw.hardware import pins
from seqboard_fw.hardware.drivers.neopixels import NeoPixels
leds = NeoPixels(Pin(pins.LED_DATA, Pin.OUT), 20, bytes(range(100)))
leds.set_peak({peak})
leds.show(bytearray([255] * 300))
"""


def mcd(board, cell):
    return sum(millicandela(board.led(cell)))


def unevenness(board, cells):
    strengths = [mcd(board, cell) for cell in cells]
    return max(strengths) / min(strengths)


def crowd(board, count):
    """So many chips, with no five in a line."""
    cells = [(n, cell) for n, cell in enumerate(CELLS) if cell not in ("a1", "j1", "a10", "j10")]
    sides = {"b": [], "g": [], "r": []}
    for n, cell in cells[:count]:
        sides["bgr"[(n // 10 + n % 10 // 2) % 3]].append(cell)
    start(
        board,
        "cards=real players=3 first=1 " + " ".join(f"{s}={','.join(c)}" for s, c in sides.items()),
    )
    return {cell: side for side, chips in sides.items() for cell in chips}


@pytest.mark.parametrize("palette", MOST_UNEVEN)
def test_no_side_outshines_another(board, palette):
    board.send(f"config palette={palette}")
    start(board, THREE_CHIPS)
    print(palette, [(board.led(cell), round(mcd(board, cell))) for cell in (*CHIPS, CORNER, HINT)])
    assert unevenness(board, CHIPS) < MOST_UNEVEN[palette]
    for step in STEPS:  # at the lowest, one unit of green is a sixth of a chip
        board.send(f"config brightness={step}")
        assert unevenness(board, CHIPS) < 1.2 * MOST_UNEVEN[palette], step


def test_the_sides_sequences_are_even_too_and_outshine_their_chips(board):
    start(
        board,
        "cards=real goal=2 first=1 b=b2,c2,d2,e2,f2,b5 g=b3,c3,d3,e3,f3,c5 locked=b2-f2,b3-f3",
    )
    assert unevenness(board, ("b2", "b3")) < 1.1
    assert min(mcd(board, "b2"), mcd(board, "b3")) > 2 * max(mcd(board, "b5"), mcd(board, "c5"))


def test_last_wills_players_are_even(board):
    board.send("lastwill new players=5 track=1,2,3,4,5")
    assert unevenness(board, [f"{column}5" for column in "acegi"]) < 1.1


@pytest.mark.parametrize("palette", MOST_UNEVEN)
def test_a_chip_outshines_a_corner_and_a_corner_a_hint_at_every_step(board, palette):
    board.send(f"config palette={palette}")
    start(board, THREE_CHIPS)
    for step in STEPS:
        board.send(f"config brightness={step}")
        dimmest_chip = min(mcd(board, cell) for cell in CHIPS)
        assert 0.7 * dimmest_chip > mcd(board, CORNER) > mcd(board, HINT) > 0, step


@pytest.mark.parametrize("count", [3, 48, 95])
@pytest.mark.parametrize("build", ["pcb", "kit"])
def test_every_step_is_brighter_than_the_last_however_crowded_the_board(make_board, build, count):
    board = make_board(build)
    chips, frames = crowd(board, count), []
    for step in STEPS:
        board.send(f"config brightness={step}")
        assert {cell: hue(board.led(cell)) for cell in chips} == chips
        assert hue(board.led(CORNER)) == "w"
        frames.append([mcd(board, cell) for cell in chips if cell not in MOVERS_PLACE])
    print(build, count, min(sum(after) / sum(before) for before, after in pairwise(frames)))
    for before, after in pairwise(frames):
        assert sum(after) > 1.12 * sum(before)
        assert all(brighter > dimmer for dimmer, brighter in zip(before, after, strict=True))
    assert board.circuit.leds.most_ma <= 300


@pytest.mark.parametrize(("peak", "byte"), [(0, 0), (1, 1), (2, 1)])
def test_the_driver_takes_peaks_below_any_setting(make_board, firmware_copy, peak, byte):
    (firmware_copy / "main.py").write_text(ALL_WHITE.format(peak=peak))
    assert set(make_board("kit", firmware=firmware_copy).leds()) == {(byte, byte, byte)}
