"""The drivers of a board of other parts, on real MicroPython. The game would add half a minute."""

from seqboard import bundle
from seqboard.simulation import emulation
from seqboard_sim.chips.sh1106 import SH1106
from seqboard_sim.emulator.repl import Repl

DESCRIPTION = b"""
led_pin=0
colour_order=brgw
display=sh1106
sda_pin=20
scl_pin=21
buttons=push
"""
START = """
from seqboard_fw.hardware.devices import Devices
from seqboard_fw.session.settings import Settings
from seqboard_fw.storage.edited_settings import take_settings
board, settings = Devices(), Settings()
take_settings(settings)
board.apply(settings, False)
board.leds.show(bytearray(b"\\xff\\x00\\x00\\x00\\x00\\xff") + bytes(294))
board.write_page(0, bytearray(range(128)))
"""


def test_the_emulator_follows_a_description_and_a_held_bus_is_freed(uf2, compiled):
    files = {path: content for path, content in compiled.items() if path != bundle.MAIN}
    board = emulation.new_board(uf2, files | {"data/settings.txt": DESCRIPTION}, "kit")
    circuit, repl = board.circuit, Repl(board.pico)
    board.fault("display", "acking")
    repl.exec(START)
    assert isinstance(circuit.display, SH1106)
    assert circuit.display.picture()[:128] == bytes(range(128))
    assert circuit.display.stray_bytes == 0
    assert board.leds()[:3] == [(105, 0, 0), (0, 0, 105), (0, 0, 0)]
    board.finger("DOWN", True)
    board.wait(10)
    assert repl.exec("board.touch.poll(); print(board.touch.words[10])") == "2\n"
    assert not circuit.shorted
