"""The real watchdog and the real restart bring the game back."""

from seqboard.bench import samples
from seqboard.simulation import emulation

CRASH_PIN, HANG_PIN = 0, 1
# Put before main.py: two spare pins spoil the next step.
SABOTAGE = f"""\
import machine
from ui.gestures import Gestures
crash, hang = [machine.Pin(n, machine.Pin.IN, machine.Pin.PULL_DOWN) for n in {CRASH_PIN, HANG_PIN}]
update = Gestures.update
def spoiled(*arguments):
    if hang.value():
        machine.mem32[0x40058004] = 100_000  # skips to the end of the watchdog's count
        while True:
            pass
    if crash.value():
        raise ValueError("on purpose")
    update(*arguments)
Gestures.update = spoiled
""".encode()


def test_a_crash_and_a_hang_bring_the_game_back(uf2, compiled):
    saved = samples.saved(samples.random_game("", 4))
    board = emulation.new_board(uf2, compiled | saved | {"main.py": SABOTAGE + compiled["main.py"]})
    pico = board.pico
    board.boot()
    screen = board.screen()
    assert "Blue's turn" in screen

    for resets, pin in enumerate((CRASH_PIN, HANG_PIN), 1):
        pico.drive(pin, True)
        pico.run_until(lambda resets=resets: pico.resets == resets, within_ms=500)
        pico.drive(pin, False)
        board.circuit.display.reset()
        board.boot()
        assert board.screen() == screen
        assert any(map(any, board.leds()))

    info = board.send("info")
    assert (info["restarts"], info["set_aside"]) == (2, [])
    assert "ValueError: on purpose" in info["crash"]
    assert pico.flash.files().items() >= saved.items()
