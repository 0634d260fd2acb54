"""The committed KiCad project, as KiCad reads it."""

import json
from collections import defaultdict
from pathlib import Path

import pytest

from generator import kicad
from support.docs import ROOT

PROJECT = ROOT / "hardware" / "kicad"


class Circuit:
    """The netlist. A pin is a part's reference and the pin's name, or its number if it has none."""

    def __init__(self, root):
        self.values = {part.get("ref"): part.findtext("value") for part in root.iter("comp")}
        self.nets = defaultdict(dict)
        self.pins = defaultdict(set)
        self.numbered = {}
        for net in root.iter("net"):
            for node in net.iter("node"):
                reference, name = node.get("ref"), node.get("pinfunction") or node.get("pin")
                self.nets[reference][name] = net.get("name")
                self.pins[net.get("name")].add((reference, name))
                self.numbered[reference, node.get("pin")] = name

    def all(self, value):
        return [reference for reference in self.values if self.values[reference] == value]

    def only(self, value):
        """The nets of the one part with this value."""
        (reference,) = self.all(value)
        return self.nets[reference]

    def gpio(self, number):
        return self.only("RaspberryPi_Pico")[f"GP{number}"]

    def across(self, net, prefix="R"):
        """The value and far net of each two-pin part of one kind on a net."""
        return sorted(
            (self.values[reference], self.nets[reference]["2" if pin == "1" else "1"])
            for reference, pin in self.pins[net]
            if reference.rstrip("0123456789") == prefix
        )


@pytest.fixture(scope="session")
def project():
    if not kicad.installed():
        pytest.skip(kicad.MISSING)
    return PROJECT


@pytest.fixture(scope="session")
def circuit(project, read_circuit):
    return read_circuit(project)


@pytest.fixture(scope="session")
def read_board(project):
    def read(*library_footprints, folder=project):
        script = Path(__file__).with_name("read_board.py")
        return json.loads(kicad.python(script, folder / "seqboard.kicad_pcb", *library_footprints))

    return read


@pytest.fixture(scope="session")
def read_circuit(project):
    return lambda folder: Circuit(kicad.netlist(folder / "seqboard.kicad_sch"))


@pytest.fixture(scope="session")
def pcb(read_board):
    return read_board()
