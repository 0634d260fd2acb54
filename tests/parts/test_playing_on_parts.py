"""A game on each kind of part. The circuit is fixed, and the firmware is told as a maker would."""

import itertools

import pytest

from seqboard_sim.flash_files import Flash
from support.player import chips, hue, lit, start, state

SETTINGS = "/data/settings.txt"
ORDERS = ["".join(order) for size in (3, 4) for order in itertools.permutations("rgbw"[:size])]
OTHER_BOARD = (
    "build=kit controller=rp2040 led_pin=29 led_power_pin=24 piezo_pin=15 sda_pin=6 scl_pin=3"
)


def pairs(text):
    return dict(word.split("=") for word in text.split())


@pytest.fixture
def built(make_board):
    def build(text, stock="kit"):
        flash = Flash({SETTINGS: text.replace(" ", "\n").encode()})
        return make_board(stock, flash, parts=pairs(text))

    return build


def play_two_moves(board):
    start(board, "cards=real first=1")
    board.press("UP", "OK", "UP", "RIGHT", "DOWN", "OK")
    assert chips(board) == {"e5": "b", "f6": "g"}
    assert (hue(board.led("e5")), hue(board.led("f6")), hue(board.led("a1"))) == ("b", "g", "w")
    assert all(board.send("info")["parts"].values())
    assert not board.circuit.shorted
    assert not board.circuit.display.forbidden


@pytest.mark.parametrize(
    "text",
    [
        "controller=pico_w",
        OTHER_BOARD,
        "colour_order=grbw",
        "led_panel=16x16",
        "led_panel=16x16 led_window=6,1 led_order=rows rotation=270 mirror=on colour_order=wbgr",
        "display_address=0x3d",
        "display=sh1106",
        "display=sh1106 display_address=0x3d sda_pin=0 scl_pin=1",
        *(f"buttons_address={address:#x}" for address in range(0x5B, 0x5E)),
        "buttons=push",
        "buttons=push button_pins=0,1,2,3,4,5,6,none,none,7 piezo_pin=none",
        "buttons=ttp223 button_pins=9,10,11,12,13,14,15,16,17,18 led_pin=0 led_power_pin=none"
        " build=kit",
    ],
    ids=lambda text: text[:40],
)
def test_a_game_looks_as_it_does_on_the_kit(built, kit, text):
    board = built(text)
    for each in (board, kit):
        play_two_moves(each)
    assert board.circuit.display.picture() == kit.circuit.display.picture()
    assert bool(board.circuit.notes) == ("piezo_pin=none" not in text)


def test_every_button_is_on_its_pin(built):
    board = built("buttons=push button_pins=11,10,9,8,7,6,5,4,3,2")
    for button, gpio in enumerate(range(11, 1, -1)):
        board.circuit.pin_buttons[gpio].set_finger(True)
        board.wait(20)
        signals = board.send("pads")["signals"][-1]
        assert [place for place, signal in enumerate(signals) if signal] == [button]
        board.circuit.pin_buttons[gpio].set_finger(False)


def test_a_jammed_push_button_does_not_stop_the_others(built):
    board = built("buttons=push")
    board.hold("DRAW")
    board.wait(21_000)
    play_two_moves(board)


@pytest.mark.parametrize("kind", ["ssd1306", "sh1106"])
def test_a_display_is_found_at_either_address(make_board, kind):
    flash = Flash({SETTINGS: f"display={kind}".encode()})
    board = make_board("pcb", flash, parts={"display": kind, "display_address": "0x3d"})
    assert "Play the computer" in board.text()
    assert "Fault" not in board.text()


def test_an_sh1106_is_not_passed_off_as_an_ssd1306(make_board, kit):
    board = make_board("kit", parts={"display": "sh1106"})
    assert board.circuit.display.picture() != kit.circuit.display.picture()


def test_each_colour_goes_to_its_byte_and_white_stays_dark(make_board):
    board = make_board("kit", parts={"colour_order": "rgbw"})
    board.send("light 2")
    for order in ORDERS:
        assert board.send(f"config colour_order={order}")["ok"]
        for colour, request in (("r", "light 2"), ("b", "light 2 blue")):
            board.send(request)
            led = board.circuit.leds.data[len(order) : 2 * len(order)]
            assert order[led.index(max(led))] == colour
            assert "w" not in order or led[order.index("w")] == 0


def test_the_window_is_where_the_description_puts_it(built):
    board = built("led_panel=16x16 led_window=2,3")
    start(board, "cards=real goal=1 b=b1,c1,d1,e1 locked=a1-e1")  # over, so no corner pulses
    chain = board.circuit.leds.along_the_chain()
    whites = [place for place, led in enumerate(chain) if hue(led) == "w"]
    assert whites == [3 * 16 + 4, 3 * 16 + 13, 12 * 16 + 2, 12 * 16 + 11]  # odd lines run back
    assert hue(chain[3 * 16 + 12]) == "b"


@pytest.mark.parametrize(
    "text", ["colour_order=grbw", "led_panel=16x16", "led_panel=16x16 colour_order=wrgb"]
)
def test_the_current_cap_holds_with_the_dark_leds_counted(built, text):
    board = built(text + " brightness=8")
    start(board, "cards=real first=2 goal=1 g=b1,c1,d1")
    board.send("play @e1")
    board.wait(1500)
    assert 280 < board.circuit.leds.most_ma <= 300


def test_no_led_stays_lit_beyond_a_chain_that_gets_shorter(built):
    board = built("led_panel=16x16")
    assert any(board.circuit.leds.data[300:])
    assert board.send("config led_panel=10x10")["ok"]
    assert not any(board.circuit.leds.data[300:])


@pytest.mark.parametrize(
    "saved",
    [str.encode, lambda text: text.upper().encode("utf-16"), lambda t: b"\n" * 600 + t.encode()],
)
def test_the_kits_pins_are_never_driven_on_a_board_that_has_other_uses_for_them(make_board, saved):
    parts = pairs("buttons=ttp223 button_pins=16,17,22,26,27,0,1 led_pin=2 display=none")
    parts |= {"led_power_pin": "none", "piezo_pin": "none"}
    assert make_board("kit", parts=parts).circuit.shorted == {17}
    text = "\n".join(map("=".join, parts.items()))
    assert not make_board("kit", Flash({SETTINGS: saved(text)}), parts=parts).circuit.shorted


def test_the_simulator_follows_a_description_at_once_and_after_a_power_cut(kit):
    start(kit, "cards=real first=1")
    text = OTHER_BOARD + " display=sh1106 buttons=push button_pins=7,8,9,10,11,12,13"
    assert kit.send(f"config {text} colour_order=brgw led_panel=16x16")["ok"]
    for _ in range(2):
        circuit = kit.circuit
        assert (circuit.led_pin, len(circuit.leds.data), len(circuit.pin_buttons)) == (29, 1024, 7)
        assert type(circuit.display).__name__ == "SH1106"
        play_two_moves(kit)
        assert "Blue's turn" in kit.text()
        kit.power_cycle()


def seats(board):
    return [len(lit(board, side)) for side in "bgr"]


@pytest.mark.parametrize("text", ["display=none", "display=none buttons=ttp223"])
def test_with_no_display_a_game_is_started_won_and_started_again(built, text):
    board = built(text)
    assert seats(board) == [1, 1, 0]
    board.press("RIGHT")
    assert seats(board) == [1, 1, 1]
    board.press("OK")
    assert "players=3 sides=3 cards=real" in board.send("record")["lines"][0]
    board.wait(400)
    board.press("OK")  # past the seating
    for row in ("b1 b3 b5", "c1 c3 c5", "d1 d3 d5"):
        for cell in row.split():
            board.send(f"play @{cell}")
    board.press("UP", "UP", "UP", "UP", "UP", "OK")
    assert state(board)["result"] == chips(board)["e1"]
    board.wait(5000)
    board.power_cycle()
    assert hue(board.led("e1")) == state(board)["result"]
    board.press("OK")
    assert (chips(board), state(board)["result"]) == ({}, None)
    assert all(board.send("info")["parts"].values())


def test_with_no_display_back_and_menu_ask_with_the_lights(built):
    board = built("display=none", "pcb")
    start(board, "cards=real first=1 players=4")
    board.touch("e5", "e5", "f6", "f6", "BACK")
    assert board.led("f6") == board.led("a1") != board.led("e5")
    board.press("LEFT")
    assert (len(chips(board)), hue(board.led("a10"))) == (2, "w")
    board.press("BACK", "OK")
    assert chips(board) == {"e5": "b"}
    board.press("MENU")
    assert seats(board) == [2, 2, 0]
    board.press("BACK")
    assert lit(board, "b") == {"e5"}
    board.press("MENU", "DRAW")
    assert board.send("record")["lines"][1:] == ["@e5", "pass"]
    board.press("MENU", "LEFT", "LEFT", "LEFT")
    assert seats(board) == [4, 4, 4]
    board.press("OK")
    assert "players=12 sides=3" in board.send("record")["lines"][0]


def test_the_menu_gives_way_when_the_display_is_taken_away(kit):
    kit.send("config display=none")
    assert seats(kit) == [1, 1, 0]
    kit.send("config display=ssd1306")
    assert "Play the computer" in kit.text()
