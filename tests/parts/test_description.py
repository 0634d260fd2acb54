"""A description is checked before it is taken, however it comes."""

import random

from seqboard_fw.hardware.pins import KIT
from seqboard_sim.flash_files import Flash
from support.player import chips, start

SETTINGS = "/data/settings.txt"


def described(board):
    settings = board.send("config")["settings"]
    return {key: settings[key] for key in KIT if settings[key] != KIT[key]}


REFUSED = {
    "led_pin=22": "piezo_pin and led_pin cannot both use GP22",
    "buttons=push button_pins=1,2,3,4,5,6,26": "button_pins and sda_pin cannot both use GP26",
    "buttons=push button_pins=1,2,3,4,5,6,1": "button_pins has GP1 twice",
    "led_pin=25": "which a pico needs for itself",
    "controller=pico_w piezo_pin=29": "which a pico_w needs for itself",
    "controller=rp2040 led_pin=30": "from 0 to 29",
    "led_pin=15": "without build=kit",
    "led_pin=none": "led_pin must be a number",
    "sda_pin=27 scl_pin=26": "no I2C bus",
    "sda_pin=4": "no I2C bus",
    "button_pins=1,2,3": "7 to 10 pins",
    "button_pins=1,2,3,4,none,6,7": "not 'none'",
    "button_pins=" + "1," * 500: "7 to 10 pins",
    "led_window=7,0": "from 0 to 6",
    "led_window=3": "two numbers",
    "display=sh1107": "ssd1306 or sh1106 or none",
    "display_address=0x5a": "auto or 0x3c or 0x3d",
    "buttons_address=0x78": "not '0x78'",
    "colour_order=rgg": "in any order",
    "colour_order=rgbww": "in any order",
    "build=pcb led_pin=0": "a pcb's led_pin is 16",
}


def test_a_bad_description_is_refused_with_its_cause_and_changes_nothing(kit):
    before = kit.send("config")
    for text, cause in REFUSED.items():
        assert cause in kit.send(f"config sound=off {text}").get("error", ""), text
        assert kit.send("config") == before


def test_values_are_taken_as_people_write_them(kit):
    kit.send("config LED_PIN=GP0 piezo_pin=gpio01 controller=Pico-W display_address=0x7A")
    kit.send("config buttons_address=5B button_pins=GP2, GP3, 4, 5, 6, 7, 8")
    assert described(kit) == {
        "led_pin": "0",
        "piezo_pin": "1",
        "controller": "pico_w",
        "display_address": "0x3d",
        "buttons_address": "0x5b",
        "button_pins": "2,3,4,5,6,7,8",
    }


def test_pins_that_nothing_uses_cannot_clash(kit):
    assert kit.send("config display=none buttons=push button_pins=26,27,0,1,2,3,4")["ok"]
    assert "cannot both" in kit.send("config display=ssd1306")["error"]


def test_a_pcb_keeps_its_pins(make_board):
    board = make_board(
        "pcb", Flash({SETTINGS: b"led_pin=4\nbuttons=push\nbutton_pins=5,6,7,8,9,10,11"})
    )
    start(board, "cards=real first=1")
    board.touch("e5", "OK")
    assert chips(board) == {"e5": "b"}
    assert any(board.led("e5"))
    assert "If this board is no pcb" in board.send("config piezo_pin=0")["error"]
    assert board.send("config display=sh1106")["ok"]


def test_a_kit_that_holds_the_strap_low_can_say_so(make_board):
    parts = {"build": "kit", "buttons": "ttp223", "button_pins": "9,10,11,12,13,14,15"}
    board = make_board("kit", parts=parts)
    assert board.send("info")["build"] == "pcb"
    assert board.send("config " + " ".join(map("=".join, parts.items())))["ok"]
    assert board.send("info")["build"] == "kit"
    board.press("DOWN")
    assert "▶New game" in board.text()


def test_a_kits_settings_file_is_as_short_as_before(kit):
    kit.send("config brightness=2")
    assert not any(key.encode() + b"=" in kit.flash.files[SETTINGS] for key in KIT)


def test_an_edited_file_may_swap_pins_and_a_bad_line_takes_no_other_with_it(make_board):
    lines = b"led_pin=22\nscl_pin=1\ndisplay=lcd\npiezo_pin=16\nsda_pin=0\nled_power_pin=1\n"
    board = make_board("kit", Flash({SETTINGS: lines}))
    assert described(board) == {"led_pin": "22", "piezo_pin": "16", "sda_pin": "0", "scl_pin": "1"}
    assert "Line 3 of the settings" in board.text()


def test_no_description_locks_out_usb_whatever_is_wired(make_board):
    chance, taken = random.Random(1), 0
    words = {
        **{key: [*map(str, range(31)), "none"] for key in KIT if key.endswith("_pin")},
        "build": ["auto", "kit", "pcb"],
        "controller": ["pico", "rp2040"],
        "led_panel": ["10x10", "16x16"],
        "display": ["ssd1306", "sh1106", "none"],
        "buttons": ["mpr121", "push", "ttp223"],
        "colour_order": ["grb", "wrgb"],
    }
    for build in ("kit", "pcb"):
        board = make_board(build, parts={})
        start(board, "cards=real first=1 b=e5")
        for turn in range(100):
            text = " ".join(
                f"{key}={chance.choice(words[key])}" for key in chance.sample(sorted(words), 2)
            )
            taken += board.send(f"config {text}")["ok"]
            if turn % 20 == 0:
                board.flash.files[SETTINGS] = board.flash.files.get(SETTINGS, b"") + text.encode()
                board.power_cycle()
                assert board.send("buses")["ok"]
        assert chips(board) == {"e5": "b"}
        assert board.processor.restarts == 0
    assert taken > 60
