"""What a footprint is, and how it is written into a library or onto the board."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from generator.graphics import Shape, Text, View
from generator.sexpr import BOARD_FORMAT, block, flag, node, points, quoted
from seqboard_base.artwork.geometry import Path, Point

SOLDERED = ("F.Cu", "F.Mask", "F.Paste")
BARE = ("F.Cu", "F.Mask")
COVERED = ("F.Cu",)
THROUGH = ("*.Cu", "*.Mask")
NOT_FITTED = "exclude_from_pos_files exclude_from_bom"

_ON_DRAWING = Text("F.Fab", "", (0, 0), 0.5)


@dataclass(frozen=True)
class Pad:
    number: str
    centre: Point
    size: tuple[float, float]
    shape: str = "roundrect"
    layers: tuple[str, ...] = SOLDERED
    drill: float = 0
    pieces: Sequence[Path] = ()  # of a custom pad, about its centre
    clearance: float = 0
    mask_margin: float = 0

    def write(self, view: View, net: str) -> str:
        corners = (points([view.point(point) for point in piece]) for piece in self.pieces)
        pieces = (node("gr_poly", outline, "(width 0) (fill yes)") for outline in corners)
        kind = "smd" if not self.drill else "thru_hole" if self.number else "np_thru_hole"
        options = {
            node("drill", self.drill): self.drill,
            "(roundrect_rratio 0.2)": self.shape == "roundrect",
            node("clearance", self.clearance): self.clearance,
            node("solder_mask_margin", self.mask_margin): self.mask_margin,
            "(options (clearance outline) (anchor circle))": self.pieces,
            node("primitives", *pieces): self.pieces,
        }
        return node(
            f"pad {quoted(self.number)} {kind} {self.shape}",
            node("at", view.point(self.centre), view.angle),
            node("size", self.size),
            node("layers", *(quoted(view.side(layer)) for layer in self.layers)),
            *(option for option, wanted in options.items() if wanted),
            net,
        )


@dataclass(frozen=True)
class Footprint:
    name: str
    description: str
    pads: Sequence[Pad]
    shapes: Sequence[Shape]
    attributes: str = "smd"
    reference: Text = _ON_DRAWING
    model: str = ""  # in KiCad's optional 3D library

    def contents(self, view: View, fields: Mapping[str, str], nets: Mapping[str, str]) -> list[str]:
        """Everything but the footprint's place. `nets` holds each pad's net clause."""
        unseen = Text("F.Fab", "", (0, 0)).style(view)
        items = [node("descr", quoted(self.description))]
        for name, text in fields.items():
            shown = name == "Reference" and "board_only" not in self.attributes
            style = self.reference.style(view) if shown else unseen
            hide = flag("hide", not shown)
            items.append(node("property", quoted(name), quoted(text), *style, hide))
        items.append(node("attr", self.attributes))
        items += [item for shape in self.shapes for item in shape.write(view)]
        items += [pad.write(view, nets.get(pad.number, "")) for pad in self.pads]
        if self.model:
            items.append(node("model", quoted(f"${{KICAD9_3DMODEL_DIR}}/{self.model}.step")))
        return items

    def library_file(self) -> str:
        view = View("fp")
        contents = self.contents(view, {"Reference": "REF**", "Value": self.name}, {})
        head = f"{quoted(self.name)} {BOARD_FORMAT} {view.layer('F.Cu')}"
        return block("footprint", head, contents) + "\n"
