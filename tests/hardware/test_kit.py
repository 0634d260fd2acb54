"""The kit's guide and its wiring picture agree with the firmware."""

import re
from pathlib import Path

from generator import kit_wiring
from generator.pico_pins import PIN_NAMES
from seqboard_fw.hardware import pins
from seqboard_fw.ui.keys import BUTTON_NAMES

DOCS = Path(__file__).resolve().parents[2] / "docs"


def guide():
    return (DOCS / "kit.md").read_text(encoding="utf-8")


def test_the_wiring_picture_is_the_one_that_the_pin_map_gives():
    picture = (DOCS / "images" / "kit-wiring.svg").read_text(encoding="utf-8")
    assert picture == kit_wiring.draw(), "run `make hardware-pictures`"


def test_the_wiring_table_names_the_right_pins():
    rows = re.findall(r"^\| (\d+) \| (\w+) \| (.*) \|$", guide(), re.MULTILINE)
    assert all(PIN_NAMES[int(number)] == name for number, name, _ in rows)
    uses = {name: use for _, name, use in rows if name.startswith("GP")}
    words = {
        pins.PANEL_SDA: "SDA",
        pins.PANEL_SCL: "SCL",
        pins.PIEZO: "piezo",
        pins.LED_DATA: "DIN",
    }
    assert len(uses) == len(words)
    for gpio, word in words.items():
        assert word in uses[f"GP{gpio}"]


def test_the_buttons_are_listed_in_electrode_order():
    assert f"| Button | {' | '.join(BUTTON_NAMES)} |" in guide()
