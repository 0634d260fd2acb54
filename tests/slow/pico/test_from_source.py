"""What plain mpremote installs: source, which the Pico has to compile within its heap."""

from seqboard import bundle
from seqboard.simulation import emulation
from seqboard_sim.emulator.repl import Repl

# MicroPython 1.29 leaves 12 KB less heap than the 1.25 that runs here.
AS_ON_1_29 = b"ballast = bytearray(12 * 1024)"


def test_it_boots_from_source_and_plays(uf2):
    board = emulation.new_board(uf2, bundle.sources() | {"boot.py": AS_ON_1_29}, "kit")
    board.boot(within_ms=60_000)
    print(f"first frame after {board.probe.frames[0].latched_ms:.0f} ms")
    assert "Play the computer" in board.text()
    board.press("OK")
    pico = board.pico
    pico.run_until(lambda: "your turn" in board.text() or pico.resets, 30_000, step_ms=50)
    board.press("HINT")  # so that the computer thinks, whoever began
    pico.run_until(lambda: "Hint:" in board.text() or pico.resets, 30_000, step_ms=50)
    assert pico.resets == 0, pico.flash.files().get("data/crash.txt")
    assert "data/game.txt" in pico.flash.files()
    assert "computer.thinker" in Repl(pico).exec("import sys; print(list(sys.modules))")
