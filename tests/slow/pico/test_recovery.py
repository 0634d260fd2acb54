"""The real watchdog and restart bring the game back, and `doctor` says where it crashed."""

import ast
import re

import pytest

from seqboard import bundle, cli
from seqboard.bench import samples
from seqboard.simulation import emulation

SAVED = samples.saved(samples.random_game("", 4))
SOURCES = bundle.sources()
LOOP, MENU = "seqboard_fw/runtime/loop.py", "seqboard_fw/screens/menus/game_menu.py"
GUARD = "seqboard_fw/runtime/guard.py"
PINS = CRASH_PIN, HANG_PIN, MENU_PIN, START_PIN = range(4)
RAISE = 'raise ValueError("on purpose")'
# The register skips to the end of the watchdog's count.
HANG = "chip.mem32[0x40058004] = 100_000; clock.sleep(9)"
# An image cannot be edited, so its boot.py spoils a built-in function.
SPOIL = f"""\
import builtins, machine, time
def spoiled(*arguments, real=builtins.NAME, **keywords):
    if machine.Pin({CRASH_PIN}, machine.Pin.IN).value():
        time.sleep_ms(50)  # for USB to come up, which a long traceback at power-on would block
        {RAISE}
    return real(*arguments, **keywords)
builtins.NAME = spoiled
"""


def plant(sources, path, function, pin, fault):
    """Makes the first such function fail while a spare pin is high."""
    lines = sources[path].decode().splitlines(keepends=True)
    nodes = ast.walk(ast.parse(sources[path]))
    last = next(each for each in nodes if getattr(each, "name", "") == function).body[-1]
    start = " " * last.col_offset
    lines[last.lineno - 1 : last.lineno - 1] = [
        f"{start}import machine as chip, time as clock\n",
        f"{start}if chip.Pin({pin}, chip.Pin.IN).value(): {fault}\n",
    ]
    sources[path] = "".join(lines).encode()


@pytest.fixture(scope="module")
def faulty():
    """The sources, and the files for a board."""
    sources = dict(SOURCES)
    plant(sources, LOOP, "step", CRASH_PIN, RAISE)
    plant(sources, LOOP, "step", HANG_PIN, HANG)
    plant(sources, GUARD, "__init__", START_PIN, RAISE)
    plant(sources, MENU, "__init__", MENU_PIN, RAISE)
    return sources, bundle.compiled(sources)


@pytest.fixture
def doctor(desk, capsys):
    def frames_shown(board, sources, status=0):
        """Each frame's file, function and line of source, which must lie in that function."""
        desk.pico = board.pico
        desk.wait(0.3)
        assert cli.main(["doctor"]) == status
        report = "".join(capsys.readouterr())
        assert "ValueError: on purpose" in report
        frames = []
        for path, number, function in re.findall(r'File "(.*)", line (\d+), in (.*)', report):
            if path != "boot.py":
                assert function == function_at(ast.parse(sources[path]), int(number)), report
                frames.append((path, function, sources[path].decode().split("\n")[int(number) - 1]))
        assert frames[0][0] in ("main.py", GUARD)
        return frames

    return frames_shown


def function_at(tree, line):
    functions = [each for each in ast.walk(tree) if isinstance(each, ast.FunctionDef)]
    around = [each.name for each in functions if each.lineno <= line <= each.end_lineno]
    return around[-1] if around else "<module>"


def new_board(image, files):
    board = emulation.new_board(image, files)
    for pin in PINS:
        board.pico.drive(pin, False)
    return board


def spoiling(name):
    return {"boot.py": SPOIL.replace("NAME", name).encode()}


def restart_by(board, pin, act=lambda: None):
    pico, resets = board.pico, board.pico.resets
    pico.drive(pin, True)
    act()
    pico.run_until(lambda: pico.resets > resets, within_ms=5000)
    pico.drive(pin, False)
    board.circuit.display.reset()
    board.boot()


def test_a_crash_and_a_hang_bring_the_game_back(uf2, faulty, doctor):
    sources, files = faulty
    board = new_board(uf2, files | SAVED)
    board.boot()
    screen = board.screen()
    assert "Blue's turn" in screen

    for pin in (CRASH_PIN, HANG_PIN):
        restart_by(board, pin)
        assert board.screen() == screen
        assert any(map(any, board.leds()))

    info = board.send("info")
    assert (info["restarts"], info["set_aside"]) == (2, [])
    assert board.pico.flash.files().items() >= SAVED.items()
    path, function, line = doctor(board, sources)[-1]
    assert (path, function, f"Pin({CRASH_PIN}," in line) == (LOOP, "step", True)


def test_a_crash_in_a_part_that_is_loaded_later(uf2, faulty, doctor):
    sources, files = faulty
    board = new_board(uf2, files | SAVED)
    board.boot()
    restart_by(board, MENU_PIN, lambda: board.press("MENU"))
    path, function, line = doctor(board, sources)[-1]
    assert (path, function, RAISE in line) == (MENU, "__init__", True)


def test_a_failure_at_the_start(uf2, faulty, doctor):
    sources, files = faulty
    board = new_board(uf2, files)
    board.pico.drive(START_PIN, True)
    board.pico.run(2000)
    path, function, line = doctor(board, sources, status=1)[-1]
    assert (path, function, f"Pin({START_PIN}," in line) == (GUARD, "__init__", True)


def test_a_crash_in_the_frozen_image(frozen_uf2, doctor):
    board = new_board(frozen_uf2, SAVED | spoiling("sorted"))
    board.boot()
    restart_by(board, CRASH_PIN, lambda: board.write(b"info\n"))
    frames = doctor(board, SOURCES)
    assert frames[0][2].strip() == "loop.step()"
    assert (LOOP, "step") in [frame[:2] for frame in frames]
    assert "sorted(" in frames[-1][2]


def test_a_failure_at_the_start_of_the_frozen_image(frozen_uf2, doctor):
    board = new_board(frozen_uf2, spoiling("__build_class__"))
    board.pico.drive(CRASH_PIN, True)
    board.pico.run(1000)
    assert "class " in doctor(board, SOURCES, status=1)[-1][2]


def test_a_failure_below_a_users_main_keeps_its_line(frozen_uf2, desk, capsys):
    own_main = {"main.py": b"# Mine\n\nimport seqboard_main\n"}
    desk.pico = new_board(frozen_uf2, own_main | spoiling("__build_class__")).pico
    desk.pico.drive(CRASH_PIN, True)
    desk.wait(1.3)
    assert cli.main(["doctor"]) == 1
    frames = re.findall(r'File "(.*)", line (\d+)', "".join(capsys.readouterr()))
    assert frames[:2] == [("main.py", "3"), ("main.py", "1")]  # the user's, then the firmware's
    assert frames[2][0] in SOURCES
