"""The real `seqboard flash` and mpremote, against `seqboard emulate`."""

import json
import re
import shlex
import socket
import subprocess
import sys

import pytest
import serial

from seqboard import bundle, cli
from seqboard.device import raw_repl
from seqboard.device.board_files import BoardFiles
from seqboard.install import firmware_files
from seqboard_sim.emulator import filesystem
from seqboard_sim.emulator.repl import Repl
from support.docs import blocks

# Like the real firmware it drains its input and arms the watchdog, but it never disarms it.
MAIN = """\
import machine, select, sys, time
from game import rules
dog = machine.WDT(timeout=2000)
poll = select.poll()
poll.register(sys.stdin, select.POLLIN)
while True:
    dog.feed()
    if poll.poll(5) and sys.stdin.read(1) == "?":
        print("answer", rules.twice(rules.N), rules.__file__)
"""
RULES = """\
import micropython
N = {}
@micropython.viper
def twice(n: int) -> int:
    return n * 2
"""
KEPT = {"data/game.txt": b"new players=2\n", "notes.txt": b"mine"}


@pytest.fixture
def firmware(tmp_path):
    folder = tmp_path / "firmware"
    (folder / "game").mkdir(parents=True)
    (folder / "main.py").write_text(MAIN)
    (folder / "game/__init__.py").touch()
    (folder / "game/rules.py").write_text(RULES.format(21))
    return folder


@pytest.fixture
def flash(firmware, capsys):
    def run(pico, *options, status=0):
        words = ["flash", "--port", pico.port, "--firmware", str(firmware), *options]
        assert cli.main(words) == status
        return "".join(capsys.readouterr())

    return run


def ask(pico):
    """What the firmware says. A question put while the Pico restarts is lost, so it repeats."""
    heard = b""
    with serial.serial_for_url(pico.port, timeout=0.2) as port:
        for _ in range(150):
            port.write(b"?")
            heard += port.readline()
            if answer := re.search(rb"answer (.*)\r\n", heard):
                return answer[1].decode()
    return heard


def mpremote(pico, *words, cwd=None):
    subprocess.run(
        [sys.executable, "-m", "mpremote", "connect", pico.port, *words], check=True, cwd=cwd
    )


def test_a_blank_pico_is_flashed_and_then_updated_while_it_runs(emulate, firmware, flash):
    (firmware / "old.py").touch()
    pico = emulate()
    assert "4 copied, 0 unchanged, 0 removed" in flash(pico)
    assert ask(pico) == "42 game/rules.mpy"

    (firmware / "old.py").unlink()
    (firmware / "game/rules.py").write_text(RULES.format(4))
    assert "1 copied, 2 unchanged, 1 removed" in flash(pico)
    assert ask(pico) == "8 game/rules.mpy"
    assert set(pico.stop()) == {
        "main.py",
        "game/__init__.mpy",
        "game/rules.mpy",
        firmware_files.RECORD,
    }


def test_plain_mpremote_installs_and_flash_takes_over(emulate, firmware, flash):
    package = firmware / bundle.PACKAGE_JSON
    package.write_text(bundle.package_json(firmware))
    pico = emulate(KEPT)
    mpremote(pico, "mip", "install", "--target", "/", str(package), "+", "reset")
    assert ask(pico) == "42 game/rules.py"

    assert "2 copied, 1 unchanged, 2 removed" in flash(pico)
    assert ask(pico) == "42 game/rules.mpy"

    (firmware / "game/rules.py").write_text(RULES.format(5))
    (line,) = [
        line for block in blocks("sh") for line in block.splitlines() if "mpremote cp f" in line
    ]
    words = shlex.split(line.replace("seqboard_fw/sequence", "game"))[1:]
    mpremote(pico, *words, cwd=firmware.parent)
    assert ask(pico) == "10 game/rules.py"
    assert pico.stop().items() >= KEPT.items()


def test_a_flash_cut_off_in_mid_transfer_is_repaired(emulate, flash):
    pico = emulate(KEPT)

    def cut_off():
        with raw_repl.connect(pico.port) as board:
            BoardFiles(board)
            board.run("output = open('seqboard.part', 'wb'); output.write(bytes(600))")
            board.transport.serial.write(b"\x05A\x01put('half a comm")
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cut_off()
    flash(pico, "--source")
    assert ask(pico) == "42 game/rules.py"
    assert "seqboard.part" not in pico.stop()


def test_source_is_copied_when_the_board_cannot_load_our_mpy(emulate, flash, monkeypatch):
    monkeypatch.setattr(bundle, "_ARMV6M", 5)
    swallowing = b"import time\nwhile 1:\n try: time.sleep(1)\n except: pass"
    pico = emulate({"main.py": swallowing})  # which takes Ctrl-Cs in separate packets
    assert "copying source" in flash(pico)
    assert ask(pico) == "42 game/rules.py"


def test_a_full_flash_is_explained_and_loses_nothing(emulate, firmware, flash):
    (firmware / "large.py").write_text(f"TEXT = '{'x' * 20_000}'")
    filler = {"filler": bytes(346 * 4088)}
    pico = emulate(filler)
    assert "flash is full" in flash(pico, status=1)
    assert pico.stop().items() >= filler.items()


def test_a_second_program_is_told_that_the_port_is_taken(emulate, flash):
    pico = emulate({})
    with serial.serial_for_url(pico.port):
        assert "no other program" in flash(pico, status=1)


def test_a_pico_without_the_firmware_is_explained(emulate, capsys):
    pico = emulate({})
    for command, cause in (
        ("config", "at MicroPython's prompt, not running seqboard. This Pico has no seqboard"),
        ("doctor", "no seqboard firmware"),
    ):
        assert cli.main([command, "--port", pico.port]) == 1
        assert cause in capsys.readouterr().err


# The real guard, around a firmware that gives a new board's replies.
GUARDED = b"""\
import micropython, select, sys
from seqboard_fw.runtime.guard import Guard
def play(guard):
    guard.arm()
    micropython.kbd_intr(3)
    poll = select.poll()
    poll.register(sys.stdin, select.POLLIN)
    while True:
        guard.feed()
        line = poll.poll(20) and sys.stdin.readline().strip()
        if line:
            print(REPLIES.get(line) or '{"ok": false, "error": "%s"}' % line)
Guard().run(play)
"""


def test_config_and_games_restart_the_game_after_mpremote_but_not_after_crashes(
    emulate, compiled, kit, capsys
):
    replies = {request: json.dumps(kit.send(request)) for request in ("config", "games")}
    main = GUARDED.replace(b"REPLIES", ascii(replies).encode())
    pico = emulate(compiled | {"main.py": main})

    def run(command):
        return cli.main([command, "--port", pico.port]), *capsys.readouterr()

    mpremote(pico, "ls")
    status, out, err = run("config")
    assert (status, "sound=on" in out, "Its game has restarted" in err) == (0, True, True), err

    mpremote(pico, "exec", "import machine; machine.mem32[0x4005800C] = 6")
    assert "at MicroPython's prompt" in run("games")[2]  # restarted, and the guard gave up
    mpremote(pico, "ls")
    status, _, err = run("games")
    assert (status, "Crashes have stopped it" in err) == (1, True)
    assert run("doctor")[0] == 1
    assert run("games") == (0, "The board has no games yet.\n", "")


def test_doctor_shows_why_a_firmware_has_stopped(desk, uf2, capsys):
    desk.plug_in(uf2, {"main.py": b"'seqboard'", "data/crash.txt": b"ValueError: the cause"})
    Repl(desk.pico)  # the raw REPL, which echoes nothing
    assert cli.main(["doctor"]) == 1
    out, err = capsys.readouterr()
    assert "ValueError: the cause" in out
    assert "has been restarted" in err


def test_emulate_explains_what_it_cannot_use(uf2, tmp_path, capsys):
    notes, short = tmp_path / "notes.txt", tmp_path / "short.uf2"
    notes.write_text("precious " * 100)
    short.write_bytes(uf2.read_bytes()[:5000])
    with socket.create_server(("127.0.0.1", 0)) as taken:
        for words, cause in [
            ([tmp_path / "absent.uf2"], "does not exist"),
            ([tmp_path], "is not a file"),
            ([notes], "is not a UF2 file"),
            ([short], "is cut short"),
            ([uf2, "--flash", notes], "is not an emulated Pico's flash"),
            ([uf2, "--flash", tmp_path / "absent/flash.bin"], "cannot write"),
            ([uf2, "--listen", taken.getsockname()[1]], "Choose another with --listen"),
        ]:
            assert cli.main(["emulate", "--uf2", *map(str, words)]) == 1
            assert cause in capsys.readouterr().err
    assert notes.read_text() == "precious " * 100


def test_a_script_plays_on_an_emulated_kit_of_other_parts(uf2, compiled, tmp_path, capsys):
    parts = b"led_pin=0 colour_order=grbw display=sh1106 buttons=push piezo_pin=none\n"
    flash_file, script = tmp_path / "flash.bin", tmp_path / "script.txt"
    words = ["--uf2", uf2, "--build", "kit", "--flash", flash_file, "--script", script]

    def run(lines):
        script.write_text(lines)
        return cli.main(["emulate", *map(str, words)]), *capsys.readouterr()

    assert "unknown command 'hang'" in run("hang")[2]
    assert "would replace" in run(f"screenshot {flash_file}")[2]
    assert "lights no LEDs" in run("screen")[2]
    flash_file.write_bytes(filesystem.pack(compiled | {"data/settings.txt": parts}))
    status, out, _ = run("press OK\nwait 1500\nscreen")
    assert (status, "You are Blue" in out) == (0, True)
    assert "data/game.txt" in filesystem.unpack(flash_file.read_bytes())


def test_emulate_says_how_to_install_the_emulator(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "rp2040py", None)
    assert cli.main(["emulate", "--uf2", "any.uf2"]) == 1
    assert "pip install -e '.[emulate]'" in capsys.readouterr().err
