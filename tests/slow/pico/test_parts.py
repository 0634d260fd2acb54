"""A board of other parts, on real MicroPython."""

from seqboard.simulation import emulation
from seqboard_sim.chips.sh1106 import SH1106

DESCRIPTION = b"""
led_pin=0
colour_order=brgw
display=sh1106
sda_pin=20
scl_pin=21
buttons=push
"""


def test_the_emulator_follows_a_description_and_a_held_bus_is_freed(uf2, compiled):
    board = emulation.new_board(uf2, compiled | {"data/settings.txt": DESCRIPTION}, "kit")
    board.fault("display", "acking")
    board.boot()
    assert isinstance(board.circuit.display, SH1106)
    board.touch("DOWN")
    assert board.screen()[2].startswith("▶New game")
    assert board.circuit.display.stray_bytes == 0
    assert board.send("new cards=real b=e5 g=e6")["ok"]
    (red, green, blue), (_, greener, less_blue) = board.led("e5"), board.led("e6")
    assert red < green < blue
    assert greener > less_blue
    assert not board.circuit.shorted
