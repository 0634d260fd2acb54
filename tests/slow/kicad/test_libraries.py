"""The project draws its own symbols and footprints. KiCad's libraries are the second opinion."""

import os
import re
from pathlib import Path

import pytest

from generator import packages

SYMBOLS = Path(os.environ.get("KICAD9_SYMBOL_DIR", "/usr/share/kicad/symbols"))
FOOTPRINTS = Path(os.environ.get("KICAD9_FOOTPRINT_DIR", "/usr/share/kicad/footprints"))

PACKAGES = {
    packages.RESISTOR.name: "Resistor_SMD.pretty/R_0603_1608Metric",
    packages.CAPACITOR.name: "Capacitor_SMD.pretty/C_0603_1608Metric",
    packages.SOT23_5.name: "Package_TO_SOT_SMD.pretty/SOT-23-5",
    packages.TSSOP24.name: "Package_SO.pretty/TSSOP-24_4.4x7.8mm_P0.65mm",
    packages.QFN20.name: "Package_DFN_QFN.pretty/UQFN-20_3x3mm_P0.4mm",
    packages.PIEZO.name: "Buzzer_Beeper.pretty/Buzzer_Murata_PKMCS0909E",
    packages.PICO.name: "Module.pretty/RaspberryPi_Pico_SMD_HandSolder",
}
# KiCad's spelling of a pin's name, where it is not ours.
SPELLINGS = (
    (r"GPIO(\d+).*", r"GP\1"),
    (r"LED\d/", ""),
    (r"~\{FLT\}", "~{OC}"),
)


def stock_pins(library, name):
    text = (SYMBOLS / f"{library}.kicad_sym").read_text(encoding="utf-8")
    body = text.split(f'\n\t(symbol "{name}"')[1].split("\n\t(symbol ")[0]
    if parent := re.search(r'\(extends "(.+?)"', body):
        return stock_pins(library, parent[1])
    found = re.findall(r'\(name "(.*?)".*?\(number "(.+?)"', body, re.DOTALL)
    pins = {number: pin for pin, number in found}
    for theirs, ours in SPELLINGS:
        pins = {number: re.sub(theirs, ours, pin) for number, pin in pins.items()}
    return pins


@pytest.mark.parametrize(
    ("value", "library", "name"),
    [
        ("RaspberryPi_Pico", "MCU_Module", "RaspberryPi_Pico"),
        ("MPR121", "Sensor_Touch", "MPR121QR2"),
        ("TCA9548A", "Interface_Expansion", "TCA9548APWR"),
        ("AP2112K-3.3", "Regulator_Linear", "AP2112K-3.3"),
        ("TPS2051B", "Power_Management", "TPS2051CDBV"),
        # KiCad leaves the AHCT part's pins unnamed, so only its supply pins can be compared.
        ("74AHCT1G125", "74xGxx", "74AHCT1G125"),
    ],
)
def test_pin_numbers_agree_with_kicads_symbol(circuit, value, library, name):
    reference = circuit.all(value)[0]
    ours = {number: pin for (part, number), pin in circuit.numbered.items() if part == reference}
    theirs = stock_pins(library, name)
    assert ours.keys() == theirs.keys()
    named = {number: pin for number, pin in theirs.items() if pin not in ("", "~")}
    assert named
    assert named.items() <= ours.items()


def test_pads_agree_with_kicads_footprints(project, read_board):
    def pads(footprint):
        return sorted((pad["number"], pad["box"]) for pad in footprint["pads"] if pad["number"])

    files = [(project / "seqboard.pretty" / ours, FOOTPRINTS / it) for ours, it in PACKAGES.items()]
    library = read_board(*(file for pair in files for file in pair))["library"]
    for our_file, their_file in files:
        ours, theirs = pads(library[str(our_file)]), dict(pads(library[str(their_file)]))
        assert len(ours) >= 2
        for number, box in ours:
            # The QFN's corner pads are 0.125 mm shorter, where KiCad bevels them.
            assert box == pytest.approx(theirs[number], abs=0.13), (our_file.name, number)
