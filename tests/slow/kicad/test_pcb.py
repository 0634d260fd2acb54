"""Holds the schematic and the board against what the firmware believes."""

import math
from collections import Counter

import pytest

from seqboard_fw.hardware import pins
from seqboard_fw.hardware.drivers.led_order import chain_positions
from seqboard_fw.sequence.cards import FACE, NO_CARD, card_name
from seqboard_fw.ui.keys import BUTTON_NAMES

TOUCH_RAIL = "+3V3_TOUCH"
OHMS = {"330": 330, "1k": 1000, "2k2": 2200, "4k7": 4700}


@pytest.fixture(scope="module")
def board(pcb):
    return pcb


@pytest.fixture(scope="module")
def cells(board):
    """The centre of each printed card, in reading order."""
    cards = [part for part in board["footprints"].values() if part["name"].startswith("Card_")]
    return [card["at"] for card in sorted(cards, key=lambda card: card["at"][::-1])]


def address(chip):
    straps = ["GND", TOUCH_RAIL, chip["SDA"], chip["SCL"]]
    return 0x5A + straps.index(chip["ADDR"])


def chips_on(circuit, data, clock):
    chips = [circuit.nets[reference] for reference in circuit.all("MPR121")]
    return [chip for chip in chips if (chip["SDA"], chip["SCL"]) == (data, clock)]


def chip_at(circuit, data, clock, wanted):
    (chip,) = (chip for chip in chips_on(circuit, data, clock) if address(chip) == wanted)
    return chip


def row_chip(circuit, row):
    channel, wanted = pins.ROW_CHIPS[row]
    mux = circuit.only("TCA9548A")
    return chip_at(circuit, mux[f"SD{channel}"], mux[f"SC{channel}"], wanted)


def button_chip(circuit):
    bus = circuit.gpio(pins.PANEL_SDA), circuit.gpio(pins.PANEL_SCL)
    return chip_at(circuit, *bus, pins.BUTTONS_ADDRESS)


def electrode(circuit, board, chip, number):
    """The footprint that a chip's input reaches through its series resistor."""
    ((value, net),) = circuit.across(chip[f"ELE{number}"])
    assert value == "1k"
    (part,) = (p for p in board["footprints"].values() if [q["net"] for q in p["pads"]] == [net])
    return part


def printed_at(board, place):
    (name,) = (
        p["name"] for p in board["footprints"].values() if p["at"] == place and not p["pads"]
    )
    return name


def buses(circuit):
    mux = circuit.only("TCA9548A")
    channels = sorted({channel for channel, _ in pins.ROW_CHIPS})
    behind = [(mux[f"SD{channel}"], mux[f"SC{channel}"]) for channel in channels]
    return [*behind, (circuit.gpio(pins.PANEL_SDA), circuit.gpio(pins.PANEL_SCL))]


def test_the_pico_uses_exactly_the_firmwares_gpios(circuit):
    not_gpios = ("KIT", "_WIRING", "_BUS", "_HZ", "_ADDRESS", "_CHIPS", "_RADIO")
    names = [name for name in vars(pins) if name.isupper() and not name.endswith(not_gpios)]
    pico = circuit.only("RaspberryPi_Pico")
    wired = {pin for pin, net in pico.items() if pin[:2] == "GP" and len(circuit.pins[net]) > 1}
    assert wired == {f"GP{getattr(pins, name)}" for name in names}
    assert len(wired) == len(names)


@pytest.mark.parametrize(
    ("bus", "block"), [("CELLS", pins.CELLS_BUS), ("PANEL", 1 - pins.CELLS_BUS)]
)
def test_each_bus_is_on_pins_of_an_i2c_block_of_its_own(bus, block):
    data, clock = (getattr(pins, f"{bus}_{name}") for name in ("SDA", "SCL"))
    assert (data % 4, clock % 4) == (2 * block, 2 * block + 1)


def test_the_multiplexer_is_where_the_firmware_looks(circuit):
    mux = circuit.only("TCA9548A")
    assert mux["SDA"] == circuit.gpio(pins.CELLS_SDA)
    assert mux["SCL"] == circuit.gpio(pins.CELLS_SCL)
    assert mux["~{RESET}"] == circuit.gpio(pins.MUX_RESET)
    straps = sum(["GND", TOUCH_RAIL].index(mux[f"A{bit}"]) << bit for bit in range(3))
    assert 0x70 + straps == pins.MUX_ADDRESS


def test_no_address_is_on_a_bus_twice(circuit):
    addresses = [[address(chip) for chip in chips_on(circuit, *bus)] for bus in buses(circuit)]
    assert sum(map(len, addresses)) == len(circuit.all("MPR121")) == 11
    for found in addresses:
        everything = [*found, pins.MUX_ADDRESS, pins.DISPLAY_ADDRESS]
        assert len(set(everything)) == len(everything)


def test_each_electrode_lies_under_the_card_that_the_firmware_expects(circuit, board, cells):
    for cell, card in enumerate(FACE):
        part = electrode(circuit, board, row_chip(circuit, cell // 10), cell % 10)
        left, top, right, bottom = part["pads"][0]["box"]
        assert ((left + right) / 2, (top + bottom) / 2) == pytest.approx(cells[cell], abs=0.01)
        assert not part["back"]
        face = "Corner" if card == NO_CARD else card_name(card)
        assert printed_at(board, cells[cell]) == f"Card_{face}"


def test_each_button_lies_under_its_name(circuit, board):
    for number, name in enumerate(BUTTON_NAMES):
        part = electrode(circuit, board, button_chip(circuit), number)
        assert printed_at(board, part["at"]) == f"Button_{name}"


def test_a_finger_reaches_electrodes_only_through_the_mask_and_their_tracks_not_at_all(
    circuit, board
):
    pads = [p["pads"][0] for p in board["footprints"].values() if p["name"].startswith("Touch_")]
    assert len(pads) == 110
    assert not any(pad["exposed"] for pad in pads)
    sensing = {pad["net"] for pad in pads}
    sensing |= {far for net in sensing for _, far in circuit.across(net)}
    assert {track["layer"] for track in board["tracks"] if track["net"] in sensing} == {"B.Cu"}


def test_only_the_rows_share_the_interrupt(circuit):
    line = circuit.gpio(pins.CELLS_IRQ)
    assert [row_chip(circuit, row)["~{IRQ}"] for row in range(10)] == [line] * 10
    assert button_chip(circuit)["~{IRQ}"] != line


def test_the_led_chain_visits_the_cells_in_the_firmwares_order(circuit, board, cells):
    buffer = circuit.only("74AHCT1G125")
    assert (buffer["A"], buffer["~{OE}"]) == (circuit.gpio(pins.LED_DATA), "GND")
    ((_, net),) = circuit.across(buffer["Y"])
    visited = []
    while leds := [reference for reference, pin in circuit.pins[net] if pin == "DIN"]:
        (led,) = leds
        visited.append(cells.index(board["footprints"][led]["at"]))
        net = circuit.nets[led]["DOUT"]
    assert visited == sorted(range(100), key=chain_positions().__getitem__)


def test_led_pads_are_where_a_reverse_mounted_sk6812mini_e_has_its_legs(circuit, board):
    """Seen from behind with DIN top left: VDD top right, DOUT below it, GND below DIN."""
    for reference in circuit.all("SK6812MINI-E"):
        led = board["footprints"][reference]
        assert led["back"]
        x, y = led["at"]
        legs = {
            circuit.numbered[reference, pad["number"]]: (x - pad["at"][0], pad["at"][1] - y)
            for pad in led["pads"]
        }
        turn = -1 if legs["DIN"][0] > 0 else 1
        corners = {name: (turn * x > 0, turn * y > 0) for name, (x, y) in legs.items()}
        assert corners == {"DIN": (0, 0), "VDD": (1, 0), "DOUT": (1, 1), "GND": (0, 1)}


def test_the_leds_and_their_buffer_are_fed_only_through_the_switch(circuit):
    switch = circuit.only("TPS2051B")
    assert switch["IN"] == circuit.only("RaspberryPi_Pico")["VBUS"] != switch["OUT"]
    assert switch["EN"] == circuit.gpio(pins.LED_POWER)
    assert circuit.only("74AHCT1G125")["VCC"] == switch["OUT"]
    supplies = Counter(circuit.nets[led]["VDD"] for led in circuit.all("SK6812MINI-E"))
    assert supplies == {switch["OUT"]: 100}
    assert [value for value, _ in circuit.across(switch["IN"], "C")] == ["1u", "1u"]


@pytest.mark.parametrize(
    ("signal", "rail"),
    [
        ("LED_POWER", "GND"),
        ("LED_DATA", "GND"),
        ("PCB_STRAP", "GND"),
        ("MUX_RESET", TOUCH_RAIL),
        ("CELLS_IRQ", TOUCH_RAIL),
    ],
)
def test_a_resistor_holds_the_line_while_the_pico_is_in_reset(circuit, signal, rail):
    ((value, far_end),) = circuit.across(circuit.gpio(getattr(pins, signal)))
    assert far_end == rail
    assert OHMS[value] <= 4700


def test_every_i2c_line_rises_within_300_ns_and_sinks_under_3_ma(circuit, board):
    """With the allowances of docs/circuit-review.md."""
    mux = circuit.only("TCA9548A")

    def load(net):
        ((value, rail),) = circuit.across(net)
        assert rail == TOUCH_RAIL
        length = sum(track["length"] for track in board["tracks"] if track["net"] == net)
        chips = [pin for pin in circuit.pins[net] if pin[0][0] in "AUJ"]
        extra = 20 if net in (mux["SDA"], mux["SCL"]) else 0
        return OHMS[value], (0.08 * length + 10 * len(chips) + extra) * 1e-12

    for net in [mux["SDA"], mux["SCL"], *(net for bus in buses(circuit) for net in bus)]:
        ohms, farads = load(net)
        assert 0.8473 * ohms * farads < 300e-9, net
        assert 2.9 / ohms + 2.9 / load(mux["SDA"])[0] < 0.003, net


def test_each_touch_chip_has_its_resistor_and_capacitor(circuit):
    for reference in circuit.all("MPR121"):
        chip = circuit.nets[reference]
        assert (chip["VDD"], chip["VSS"]) == (circuit.only("AP2112K-3.3")["VOUT"], "GND")
        assert circuit.across(chip["REXT"]) == [("75k 1%", "GND")]
        assert circuit.across(chip["VREG"], "C") == [("100n", "GND")]


def test_every_supply_pin_has_a_capacitor_within_5_mm(circuit, board):
    pads = [(name, pad) for name, part in board["footprints"].items() for pad in part["pads"]]
    capacitors = [pad for name, pad in pads if name[0] == "C"]
    supplies = [
        pad
        for name, pad in pads
        if name[0] in "UD" and circuit.numbered[name, pad["number"]] in ("VDD", "VCC", "VIN", "IN")
    ]
    assert len(supplies) == 115
    for pad in supplies:
        same_net = (other["at"] for other in capacitors if other["net"] == pad["net"])
        assert min(math.dist(pad["at"], place) for place in same_net) < 5


@pytest.mark.parametrize(("header", "power"), [("J1", ["GND", "+3V3"]), ("J2", ["+3V3", "GND"])])
def test_the_display_headers_read_left_to_right_as_the_modules_do(circuit, board, header, power):
    pads = sorted(board["footprints"][header]["pads"], key=lambda pad: pad["at"])
    bus = [circuit.gpio(pins.PANEL_SCL), circuit.gpio(pins.PANEL_SDA)]
    assert [pad["net"] for pad in pads] == power + bus


def test_the_piezo_is_driven_through_a_resistor(circuit):
    ((_, net),) = circuit.across(circuit.gpio(pins.PIEZO))
    assert circuit.only("Piezo") == {"1": net, "2": "GND"}
