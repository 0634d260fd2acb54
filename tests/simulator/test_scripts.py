import json
import os
import subprocess
import sys

import pytest
from PIL import Image

from seqboard.cli import main


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run_script(text, *options, encoding="utf-8", status=0):
        (tmp_path / "script.txt").write_bytes(text.encode(encoding))
        assert main(["sim", "--headless", "--script", "script.txt", *options]) == status
        out, err = capsys.readouterr()
        return (out, err) if status else [json.loads(line) for line in out.splitlines()]

    return run_script


def test_only_send_leds_and_screen_print(run):
    sent, leds, screen = run(
        "# a comment\nsend new cards=real first=1\n\nTOUCH E6  # here\nhold ok\nrelease OK\n"
        "wait 50\npower-cycle\nleds\nscreen\nscreenshot a board.png"
    )
    assert sent == {"ok": True}
    lit = {cell for cell, led in enumerate(leds["leds"]) if any(led)}
    assert lit - {4, 5} == {0, 9, 54, 90, 99}  # those two pulse, for the mover
    assert screen["screen"][2] == "Blue: 2♥ at e6"
    assert Image.open("a board.png").size == (1360, 880)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_script_reads_the_same_however_it_is_saved(run, encoding):
    assert run("press OK # café\r\nscreen\r\n", "--seed", "1", encoding=encoding) == run(
        "press OK\nscreen", "--seed", "1"
    )


def test_a_seed_repeats_the_deal_and_none_does_not(run):
    script = "press OK\nsend state"
    assert run(script, "--seed", "5") == run(script, "--seed", "5") != run(script, "--seed", "6")
    assert run(script) != run(script)


def test_a_flash_folder_keeps_the_game_and_without_one_the_board_is_blank(run):
    _, state = run("send new\nsend state", "--flash", "board")
    assert run("send state", "--flash", "board") == [state]
    assert not run("send state")[0]["ok"]


def test_faults_can_be_scripted_and_filmed(run):
    script = "film a.gif\nfault row2 dead\nwait 1500\ncut\nscreen\ncrash\nwait 500\nsend info"
    screen, info = run(script)
    assert (screen["screen"][7], info["restarts"]) == ("Fault: row 2", 1)
    assert Image.open("a.gif").n_frames > 10


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("jump", "unknown command 'jump'"),
        ("touch k1", "neither a cell"),
        ("press", "neither a cell"),
        ("touch e5", "the kit has no pads"),
        ("wait soon", "must be a number"),
        ("wait 99999999999", "from 0 to 3600000"),
        ("wait ²", "plain ASCII"),
        ("leds now", "nothing may follow"),
        ("screenshot nowhere/a.png", "a folder that exists"),
        ("fault row1 dead", "the part must be"),
        ("fault flash wet", "the fault must be"),
    ],
)
def test_a_wrong_line_is_named_before_anything_runs(run, line, cause):
    out, err = run(f"screen\n\n{line}", "--build", "kit", status=1)
    assert out == ""
    assert "script.txt, line 3: " in err
    assert cause in err


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["sim"], "no screen"),
        (["sim", "--headless", "--script", "missing.txt"], "missing.txt: No such file"),
        (["sim", "--headless", "--flash", __file__], "exists"),
        (["sim", "--headless", "--neopixel", "D18"], "needs a Raspberry Pi"),
    ],
)
def test_the_command_fails_in_one_line(tmp_path, words, cause):
    kept = {
        name: value
        for name, value in os.environ.items()
        if "DISPLAY" not in name and "SDL" not in name
    }
    done = subprocess.run(
        [sys.executable, "-m", "seqboard", *words],
        env=kept | {"XDG_DATA_HOME": str(tmp_path), "SDL_VIDEODRIVER": "none-such"},
        input="",
        capture_output=True,
        text=True,
    )
    (line,) = [line for line in done.stderr.splitlines() if not line.startswith("WARNING")]
    assert (done.returncode, done.stdout) == (1, "")
    assert cause in line
