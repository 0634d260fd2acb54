"""The coupon's test, on a simulated coupon."""

import re

import pytest

from seqboard_base.artwork import front
from support.player import choose, hue

CELLS = front.coupon().cells


@pytest.fixture
def coupon(make_board):
    return make_board("coupon")


def hues(coupon):
    """In the cells' reading order. No LED past the ninth exists."""
    leds = coupon.leds()
    assert not any(map(any, leds[9:]))
    return "".join(hue(leds[cell.led]) for cell in CELLS)


def shown(coupon, milliseconds):
    pictures = []
    for _ in range(milliseconds // 100):
        if hues(coupon) not in pictures:
            pictures.append(hues(coupon))
        coupon.wait(100)
    return pictures


def test_its_own_pads_lead_to_the_test_and_through_its_pages(coupon):
    choose(coupon, "Self-test", "Coupon test")
    for title in ("Coupon: chain", "Coupon: colours", "Coupon: now/most"):
        assert coupon.screen()[0].startswith(title)
        assert "…" not in coupon.text()
        coupon.press("HINT")
    assert coupon.screen()[0].startswith("SELF-TEST")
    coupon.press("OK", "BACK")
    assert coupon.screen()[0].startswith("SELF-TEST")


@pytest.mark.parametrize("wiring", ["rotation=0", "rotation=90 mirror=on led_order=rows"])
def test_red_spreads_along_the_chain_whatever_a_kits_wiring_was(coupon, wiring):
    coupon.send(f"config {wiring}")
    coupon.send("coupon chain")
    pictures = shown(coupon, 3000)
    assert pictures[:5] == ["r........", "rr.......", "rrr......", "rrr..r...", "rrr.rr..."]
    assert pictures[-1] == "r" * 9


def test_every_cell_shows_every_colour_with_no_display_fitted(coupon):
    coupon.fault("display", "dead")
    coupon.wait(3000)
    coupon.send("coupon colours")
    assert shown(coupon, 12_600) == ["b" * 9, "g" * 9, "r" * 9, "w" * 9, "bgrbgrww."]


def test_each_touched_cell_lights_and_its_strongest_signal_stays(coupon):
    coupon.send("coupon touch")
    for cell in CELLS:
        coupon.circuit.set_finger(cell.key, 3)
        coupon.wait(300)
        leds = coupon.leds()
        assert [other for other in CELLS if leds[other.led][0] > 30] == [cell]
        coupon.circuit.set_finger(cell.key, 0)
        coupon.wait(300)
    assert coupon.text().count("0/51") == 7
    assert re.findall(r"[45]: 0/(\d+)", coupon.text()) == ["97", "52"]  # as columns a and j


def test_a_silent_touch_chip_is_shown(coupon):
    coupon.send("coupon touch")
    coupon.fault("buttons", "dead")
    coupon.wait(300)
    assert "does not answer" in coupon.text()
    assert hues(coupon) == "r" * 9  # amber


def test_a_request_replaces_the_page_and_a_wrong_one_leaves_it(coupon):
    coupon.send("coupon chain")
    coupon.send("coupon touch")
    assert "chain or colours" in coupon.send("coupon red")["error"]
    coupon.wait(100)
    assert coupon.screen()[0].startswith("Coupon: now")
    coupon.send("coupon off")
    coupon.wait(100)
    assert coupon.screen()[0] == "SEQUENCE"
