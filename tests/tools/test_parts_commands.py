"""A description through `config`, `doctor` and `sim`, as docs/parts.md goes."""

import json
import re

import pytest

from seqboard import cli
from seqboard.device import led_walk
from seqboard.files import parts_file
from seqboard_base.errors import Failure
from seqboard_fw.hardware.drivers.led_order import layout
from seqboard_fw.sequence.cards import cell_name
from seqboard_sim import saved_parts
from support.docs import PAGES, ROOT, blocks
from support.player import chips, start

PAGE = PAGES[ROOT / "docs/parts.md"]


@pytest.fixture
def example(tmp_path):
    (text,) = blocks("ini", PAGE)
    (tmp_path / "parts.txt").write_text(text, encoding="utf-8")
    return tmp_path / "parts.txt"


def suggested(out):
    return "".join(re.findall(r"run: seqboard config (.*)", out))


def test_a_mistyped_setting_is_shown_the_nearest(command, kit, example):
    example.write_text("color_order=grbw")
    with pytest.raises(
        Failure, match="line 1: unknown key 'color_order'; the nearest is colour_or"
    ):
        parts_file.read(example)
    assert "the nearest is colour_order." in command(kit, "config", "color_order=rgb").err
    assert "nearest" not in command(kit, "config", "xyzzy=1").err


def test_the_page_leads_from_parts_to_a_game(command, make_board, example):
    board = make_board("kit", parts=parts_file.read(example))
    assert command(board, "config", "--parts", example).status == 0
    status, out, _ = command(board, "doctor")
    assert (status, suggested(out)) == (0, "")
    for line in blocks("console", PAGE)[0].splitlines()[1:]:
        assert line in out or line == "..."
    board.press("OK", "OK")
    assert "computer=2" in board.send("record")["lines"][0]


@pytest.mark.parametrize(
    ("build", "parts", "told", "suggestion"),
    [
        ("pcb", "", "", ""),
        ("pcb", "display=sh1106", "", "display=sh1106"),
        ("kit", "display_address=0x3d", "", ""),
        ("kit", "", "display_address=0x3d", "display_address=0x3c"),
        ("kit", "", "display=none", "display=ssd1306"),
        ("kit", "display=none buttons_address=0x5c", "", "display=none buttons_address=0x5c"),
        ("kit", "sda_pin=2 scl_pin=3", "", "sda_pin=2 scl_pin=3"),
        ("kit", "buttons=push sda_pin=0 scl_pin=1", "buttons=push", "sda_pin=0 scl_pin=1"),
        ("kit", "buttons=ttp223", "", "buttons=ttp223"),
        (
            "kit",
            "buttons=ttp223 button_pins=6,7,8,9,10,11,12 sda_pin=4 scl_pin=5",
            "",
            "buttons=ttp223 button_pins=6,7,8,9,10,11,12 sda_pin=4 scl_pin=5",
        ),
        ("kit", "buttons=ttp223", "buttons=push", "buttons=ttp223"),
        ("kit", "buttons=push", "buttons=ttp223", "buttons=push"),
    ],
)
def test_doctor_suggests_what_fits(command, make_board, build, parts, told, suggestion):
    board = make_board(build, parts=dict(word.split("=") for word in parts.split()))
    board.send(f"config {told}")
    assert suggested(command(board, "doctor").out) == suggestion
    if suggestion:
        assert command(board, "config", *suggestion.split()).status == 0
        status, out, _ = command(board, "doctor")
        assert (status, suggested(out)) == (0, "")
    start(board, "cards=real first=1")
    board.press("UP", "OK")
    assert chips(board) == {"e5": "b"}
    assert not board.circuit.shorted


def test_doctor_lists_each_bus_and_suggests_nothing_for_a_held_one(command, board):
    out = command(board, "doctor").out
    assert "SDA GP26, SCL GP27: SSD1306 at 0x3c, MPR121 at 0x5a\n" in out
    assert "SDA GP4, SCL GP5: TCA9548A at 0x70\n" in out
    assert "channel 2: MPR121 at 0x5a, MPR121 at 0x5b\n" in out
    board.fault("display", "jammed")
    board.wait(1500)
    out = command(board, "doctor").out
    assert ("holds the bus low" in out, suggested(out)) == (True, "")


@pytest.mark.parametrize("wiring", ["led_order=rows rotation=90", "rotation=180 mirror=on"])
def test_two_leds_tell_a_panels_wiring(wiring):
    told = saved_parts.checked({"led_panel": "16x16"})
    real, _ = layout(told | dict(word.split("=") for word in wiring.split()))
    used = sorted(layout(told)[0])
    found = led_walk.wiring_for([real.index(used[0]), real.index(used[10])], told)
    assert layout(told | found)[0] == real


@pytest.mark.parametrize(("order", "told"), [("brg", "grb"), ("gbr", "rgb"), ("rgbw", "grbw")])
def test_the_walk_finds_the_colour_order(make_board, monkeypatch, capsys, order, told):
    board = make_board("kit", parts={"colour_order": order})
    board.send(f"config colour_order={told}")

    def builder(question):
        ((cell, colour),) = [led for led in enumerate(board.leds()) if any(led[1])]
        return cell_name(cell) if "cell" in question else "rgb"[colour.index(max(colour))]

    monkeypatch.setattr(led_walk, "STEP_SECONDS", 0)
    monkeypatch.setattr("builtins.input", builder)
    board.ask = board.send
    led_walk.walk(board)
    assert suggested(capsys.readouterr().out) == f"colour_order={order}"


def test_a_file_replaces_the_description_and_keeps_the_other_settings(command, kit, tmp_path):
    kit.send("config led_pin=0 brightness=2")
    (tmp_path / "a.txt").write_bytes('Display = "SH1106" ; big\r\n\r\nsound=off'.encode("utf-16"))
    out = command(kit, "config", "--parts", tmp_path / "a.txt").out
    assert {"display=sh1106", "sound=off", "led_pin=16", "brightness=2"} <= {*out.split()}
    (tmp_path / "b.txt").write_text(out, encoding="utf-8")
    assert command(kit, "config", "--parts", tmp_path / "b.txt").out == out


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("# mine\nsda_pin=0\nscl_pin=1\nled_pin=1\n", "line 4: scl_pin and led_pin cannot both"),
        ("display=none\nleds=16x16", "line 2: unknown key 'leds'"),
        ("display: none", "line 1: expected key=value"),
        ("# seqboard settings 2\ndisplay=none", "newer version"),
        ("# nothing\n", "has no setting"),
        ("a\n" * 5000, "over 1000 lines"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_file_is_named_with_its_line(tmp_path, text, cause):
    (tmp_path / "parts.txt").write_text(text, encoding="utf-8")
    with pytest.raises(Failure, match=cause):
        parts_file.read(tmp_path / "parts.txt")


def test_sim_builds_the_board_of_a_file_and_keeps_a_folders_other_settings(
    example, tmp_path, capsys
):
    def run(script, *words):
        (tmp_path / "script.txt").write_text(script, encoding="utf-8")
        common = ["--headless", "--flash", tmp_path / "flash", "--script", tmp_path / "script.txt"]
        assert cli.main(["sim", *map(str, common), *map(str, words)]) == 0
        return json.loads(capsys.readouterr().out.splitlines()[-1])

    run("send config brightness=2")
    assert "▶New game" in "".join(run("press DOWN\nscreen", "--parts", example)["screen"])
    assert "▶New game" in "".join(run("press DOWN\nscreen", "--build", "kit")["screen"])
    settings = run("send config")["settings"]
    assert settings.items() >= (parts_file.read(example) | {"brightness": "2"}).items()
