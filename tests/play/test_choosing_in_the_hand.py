"""Choosing a card with the kit's arrows while HAND is held."""

from support.player import answer, chips, start, wait_for
from support.reference import CELLS


def test_a_double_tap_that_hands_over_plays_no_card(kit):
    start(kit, "first=1 hand1=2H hand2=KS")
    kit.send("play 2H@e6")
    kit.wait(8000)
    kit.hold("HAND")
    kit.press("OK", "OK")
    assert (chips(kit), kit.screen()[5]) == ({"e6": "b"}, "▶K♠")
    answer(kit, "OK")
    assert len(chips(kit)) == 2


def test_choosing_in_the_hand_moves_nothing_on_the_grid(kit):
    start(kit, "first=1 hand1=2H,KS,JD")
    kit.hold("HAND")
    for arrow in ("RIGHT", "DOWN", "RIGHT", "UP", "LEFT"):
        for act in (kit.hold, kit.release):
            act(arrow)
            lights = {cell for cell, led in zip(CELLS, kit.leds(), strict=True) if any(led)}
            assert lights <= {"a1", "j1", "a10", "j10", "e10", "f10"}


def test_an_arrow_under_hand_leaves_a_hint_for_the_hand(kit):
    start(kit, "first=1 hand1=KS")
    kit.press("HINT")
    wait_for(kit, "Hold HAND to see the hint")
    kit.hold("HAND")
    kit.press("DOWN", "OK")
    assert len(chips(kit)) == 1
