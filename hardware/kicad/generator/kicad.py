"""Runs KiCad's own programs."""

import json
import os
import shutil
import subprocess
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree import ElementTree

from seqboard_base.artwork import geometry
from seqboard_base.errors import Failure

MISSING = "KiCad 9's kicad-cli is not on the PATH. On Debian, .ci/install-kicad installs it."


@dataclass
class Component:
    """What the schematic says of one part."""

    value: str
    path: str
    sheet_name: str
    nets: dict[str, str] = field(default_factory=dict)  # by pin number


@dataclass(frozen=True)
class FittedPart:
    """What the board file says of one part."""

    reference: str
    value: str
    centre: geometry.Point
    angle: float
    on_back: bool
    pads: dict[str, tuple[float, float, float, float]]  # left, top, right and bottom, by number
    track: float  # the length of the net on pin 1

    @property
    def corners(self) -> geometry.Path:
        return [corner for box in self.pads.values() for corner in geometry.rectangle(*box)]


@cache
def installed() -> bool:
    return bool(shutil.which("kicad-cli")) and run("kicad-cli", "version").startswith("9.")


def cli(words: str, *arguments: str | Path) -> str:
    """Runs kicad-cli with these fixed words, then arguments that may hold spaces."""
    if not installed():
        raise Failure(MISSING)
    return run("kicad-cli", *words.split(), *arguments)


def python(script: Path, *arguments: str | Path) -> str:
    """Runs a script in the Python that KiCad installed `pcbnew` for."""
    return run(os.environ.get("KICAD_PYTHON", "/usr/bin/python3"), script, *arguments)


def run(*command: str | Path) -> str:
    if not shutil.which(command[0]):
        raise Failure(f"{command[0]} was not found. docs/hardware.md lists what the scripts need.")
    # The interactive BOM would otherwise look for a screen.
    environment = os.environ | {"INTERACTIVE_HTML_BOM_NO_DISPLAY": "1"}
    result = subprocess.run(command, capture_output=True, text=True, check=False, env=environment)
    if result.returncode:
        raise Failure(f"{' '.join(map(str, command))} failed:\n{result.stdout}{result.stderr}")
    return result.stdout


def netlist(schematic: Path) -> ElementTree.Element:
    with TemporaryDirectory() as folder:
        file = Path(folder, "netlist.xml")
        cli("sch export netlist --format kicadxml", "-o", file, schematic)
        return ElementTree.parse(file).getroot()


def read_parts(board: Path) -> tuple[list[geometry.Path], list[FittedPart]]:
    """A board's edges, the outer one first, and its parts, in KiCad's page coordinates."""
    found = json.loads(python(Path(__file__).with_name("read_parts.py"), board))
    return found["edges"], [FittedPart(**part) for part in found["parts"]]


def components(schematic: Path) -> dict[str, Component]:
    root = netlist(schematic)
    found = {
        part.attrib["ref"]: Component(
            part.findtext("value", ""),
            sheet.attrib["tstamps"] + part.findtext("tstamps", ""),
            sheet.attrib["names"],
        )
        for part in root.iter("comp")
        for sheet in part.iter("sheetpath")
    }
    for net in root.iter("net"):
        for pin in net.iter("node"):
            found[pin.attrib["ref"]].nets[pin.attrib["pin"]] = net.attrib["name"]
    return found
