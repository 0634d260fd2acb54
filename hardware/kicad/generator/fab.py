"""Exports what a board house and an assembler need, and the pictures."""

import csv
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from generator import kicad, pin_one, rails, rotations
from generator.project import BOARD, COUPON, HOME, SCHEMATIC, build, require_clean
from generator.sexpr import LIBRARY
from seqboard_base.errors import Failure

_TABLE = "#5a8670"
_GERBER_LAYERS = "F.Cu,B.Cu,F.Mask,B.Mask,F.SilkS,B.SilkS,B.Paste,Edge.Cuts"
# KiCad's column names, and the ones that assemblers' order forms expect.
_BOM_COLUMNS = {
    "Value": "Comment",
    "Reference": "Designator",
    "Footprint": "Footprint",
    "LCSC": "LCSC Part #",
    "${QUANTITY}": "Quantity",
    "Manufacturer": "Manufacturer",
    "MPN": "Manufacturer Part Number",
}
# It runs in KiCad's Python, so hardware.mk installs it apart from the rest.
_INTERACTIVE_BOM = HOME.parents[1] / ".cache/ibom/InteractiveHtmlBom/generate_interactive_bom.py"


def export(project: Path, output: Path) -> None:
    """The pcb's order. Its Gerbers are those of the board between its rails."""
    with TemporaryDirectory() as scratch:
        panel = Path(scratch, "panel")
        shutil.copytree(project, panel, ignore=shutil.ignore_patterns("generator"))
        rails.add(panel)
        require_clean(panel)
        _export(project, panel, output)


def export_coupon(output: Path) -> Path:
    """The coupon's order. Returns the folder of its KiCad project."""
    project = output / "kicad"
    build(project, COUPON)
    require_clean(project)
    _export(project, project, output)
    return project


def _export(project: Path, panel: Path, output: Path) -> None:
    output.mkdir(parents=True, exist_ok=True)
    board = project / BOARD
    _gerbers(panel / BOARD, output / "gerbers")
    _bill_of_materials(project / SCHEMATIC, output / "bom.csv")
    _placement(panel / BOARD, output / "placement.csv")
    pin_one.draw(board, output / "pin1.pdf")
    _interactive_bom(board, output)
    kicad.cli("sch export pdf", "-o", output / "schematic.pdf", project / SCHEMATIC)
    drawing = "pcb export pdf --mode-single --mirror --black-and-white -l B.Fab,B.SilkS,Edge.Cuts"
    kicad.cli(drawing, "-o", output / "assembly.pdf", board)
    kicad.cli("pcb export step --board-only --drill-origin -f", "-o", output / "board.step", board)


def render(project: Path, front: Path, back: Path) -> None:
    for side, file in (("top", front), ("bottom", back)):
        size = "--width 1600 --height 1600 --zoom 0.97"
        kicad.cli(f"pcb render --side {side} {size}", "-o", file, project / BOARD)
        with Image.open(file) as picture:
            table = Image.new("RGBA", picture.size, _TABLE)
            table.alpha_composite(picture.convert("RGBA"))
        table.convert("RGB").save(file)


def _gerbers(board: Path, archive: Path) -> None:
    with TemporaryDirectory() as folder:
        plot = (
            f"pcb export gerbers --use-drill-file-origin --subtract-soldermask -l {_GERBER_LAYERS}"
        )
        # Some Gerber readers garble a macro with as many corners as a touch pad has.
        kicad.cli(plot, "--disable-aperture-macros", "-o", f"{folder}/", board)
        drill = "pcb export drill --drill-origin plot --excellon-separate-th"
        kicad.cli(drill, "-o", f"{folder}/", board)
        shutil.make_archive(str(archive), "zip", folder)


def _bill_of_materials(schematic: Path, file: Path) -> None:
    columns = "--fields", ",".join(_BOM_COLUMNS), "--labels", ",".join(_BOM_COLUMNS.values())
    every_reference = "--ref-range-delimiter", ""
    command = "sch export bom --group-by Value,Footprint"
    kicad.cli(command, *columns, *every_reference, "-o", file, schematic)
    lines = _read(file)
    for line in lines:
        line["Footprint"] = line["Footprint"].removeprefix(f"{LIBRARY}:")
    _write(file, lines)


def _placement(board: Path, file: Path) -> None:
    kicad.cli("pcb export pos --format csv --units mm --use-drill-file-origin", "-o", file, board)
    lines = []
    for part in _read(file):
        angle = rotations.for_jlcpcb(part["Val"], float(part["Rot"]), part["Side"] == "bottom")
        place = {"Mid X": part["PosX"], "Mid Y": part["PosY"], "Layer": part["Side"]}
        lines.append({"Designator": part["Ref"], **place, "Rotation": f"{angle:g}"})
    _write(file, lines)


def _interactive_bom(board: Path, output: Path) -> None:
    if not _INTERACTIVE_BOM.exists():
        raise Failure("InteractiveHtmlBom is not installed. `make hardware-check` installs it.")
    options = "--no-browser --name-format ibom --layer-view B --highlight-pin1 all"
    fields = "--show-fields", "Value,Footprint,MPN,LCSC"
    kicad.python(_INTERACTIVE_BOM, *options.split(), *fields, "--dest-dir", output.resolve(), board)


def _read(file: Path) -> list[dict[str, str]]:
    return list(csv.DictReader(file.read_text(encoding="utf-8").splitlines()))


def _write(file: Path, lines: list[dict[str, str]]) -> None:
    with file.open("w", encoding="utf-8", newline="") as stream:
        table = csv.DictWriter(stream, list(lines[0]))
        table.writeheader()
        table.writerows(lines)
