"""A board to place parts on and draw tracks on. All coordinates are as seen from the front."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import pairwise

from generator.footprint import Footprint
from generator.graphics import Shape, View
from generator.kicad import Component
from generator.parts import Part
from generator.sexpr import BOARD_FORMAT, LIBRARY, block, node, points, quoted, uuid_node
from seqboard_base.artwork.floorplan import REVISION, THICKNESS
from seqboard_base.artwork.geometry import Frame, Path, Point, chamfered, moved

FRONT, BACK = "F.Cu", "B.Cu"
CLEARANCE = 0.15
THIN, SIGNAL, SUPPLY = 0.15, 0.2, 0.5
VIA_SIZE, VIA_DRILL = 0.6, 0.3
POUR_CLEARANCE = 0.25

# Where the layout's origin, the middle of a1, lies on KiCad's page.
PAGE_OFFSET = (100, 60)
_LAYERS = (
    "0 F.Cu signal,2 B.Cu signal,1 F.Mask user,3 B.Mask user,5 F.SilkS user,7 B.SilkS user,"
    "13 F.Paste user,15 B.Paste user,17 Dwgs.User user,19 Cmts.User user,25 Edge.Cuts user,"
    "27 Margin user,29 B.CrtYd user,31 F.CrtYd user,33 B.Fab user,35 F.Fab user"
)
_STACKUP = (
    '(layer "F.SilkS" (type "Top Silk Screen") (color "White"))',
    '(layer "F.Mask" (type "Top Solder Mask") (color "Black") (thickness 0.01))',
    '(layer "F.Cu" (type "copper") (thickness 0.035))',
    '(layer "dielectric 1" (type "core") (thickness 1.51) (material "FR4") (epsilon_r 4.5))',
    '(layer "B.Cu" (type "copper") (thickness 0.035))',
    '(layer "B.Mask" (type "Bottom Solder Mask") (color "Black") (thickness 0.01))',
    '(layer "B.SilkS" (type "Bottom Silk Screen") (color "White"))',
    '(copper_finish "ENIG")',
)


@dataclass(frozen=True)
class Pin:
    x: float
    y: float
    net: str

    @property
    def point(self) -> Point:
        return self.x, self.y


@dataclass(frozen=True)
class Placed:
    reference: str
    footprint: Footprint
    frame: Frame
    back: bool
    nets: Mapping[str, str]

    def locate(self, point: Point) -> Point:
        return self.frame.at(*View("fp", back=self.back).point(point))

    def __getitem__(self, number: int) -> Pin:
        pad = next(pad for pad in self.footprint.pads if pad.number == str(number))
        return Pin(*self.locate(pad.centre), self.nets[pad.number])


@dataclass
class Track:
    net: str
    layer: str
    width: float
    path: Path = field(default_factory=list)

    def segments(self) -> list[tuple[Point, Point]]:
        path = chamfered(self.path, max(0.4, self.width))
        return [(start, end) for start, end in pairwise(path) if start != end]


@dataclass(frozen=True)
class Keepout:
    name: str
    outline: Path
    layers: tuple[str, ...]


class Pcb:
    def __init__(
        self, parts: Mapping[str, Part], components: Mapping[str, Component], origin: Point
    ) -> None:
        """The factory's files will measure from `origin`."""
        self._origin = origin
        self._parts, self._components = parts, components
        nets = sorted({net for part in components.values() for net in part.nets.values()})
        self._net_numbers = {net: number for number, net in enumerate(["", *nets])}
        self.placed: dict[str, Placed] = {}
        self.tracks: list[Track] = []
        self.vias: list[Pin] = []
        self.shapes: list[Shape] = []
        self.keepouts: list[Keepout] = []
        self.pours: list[tuple[str, str, Path]] = []  # net, layer, outline

    def place(self, reference: str, frame: Frame, back: bool = True) -> Placed:
        footprint, nets = self._parts[reference].footprint, self._components[reference].nets
        self.placed[reference] = Placed(reference, footprint, frame, back, nets)
        return self.placed[reference]

    def decorate(self, reference: str, footprint: Footprint, at: Point, back: bool = False) -> None:
        """Places a footprint that the schematic does not have."""
        self.placed[reference] = Placed(reference, footprint, Frame(at), back, {})

    def route(self, start: Pin, width: float = SIGNAL, layer: str = BACK) -> "Pen":
        return Pen(self, start, width, layer)

    def write(self, fills: Mapping[str, list[Path]]) -> str:
        """The board file. `fills` has each layer's poured copper, in page coordinates."""
        layers = [layer.split() for layer in _LAYERS.split(",")]
        corner = node("aux_axis_origin", on_page(self._origin))
        items = [
            f'(general (thickness {THICKNESS})) (paper "A2")',
            f'(title_block (title "seqboard") (rev "{REVISION}"))',
            block("layers", "", [node(n, quoted(name), kind) for n, name, kind in layers]),
            block("setup", f"(tenting front back) {corner}", [block("stackup", "", [*_STACKUP])]),
            *(node("net", number, quoted(net)) for net, number in self._net_numbers.items()),
            *self.drawings(),
        ]
        for track in self.tracks:
            style = node("width", track.width), node("layer", quoted(track.layer))
            for start, end in track.segments():
                ends = node("start", on_page(start)), node("end", on_page(end))
                items.append(node("segment", *ends, *style, self._net(track.net)))
        size = f'(size {VIA_SIZE}) (drill {VIA_DRILL}) (layers "{FRONT}" "{BACK}")'
        items += [
            node("via", node("at", on_page(via.point)), size, self._net(via.net))
            for via in self.vias
        ]
        items += map(_keepout, self.keepouts)
        items += [self._pour(*pour, fills.get(pour[1], [])) for pour in self.pours]
        return block("kicad_pcb", BOARD_FORMAT, items) + "\n"

    def drawings(self) -> list[str]:
        """The footprints and shapes, as the board file has them."""
        shapes = (item for shape in self.shapes for item in shape.write(View("gr", PAGE_OFFSET)))
        return [*map(self._footprint, self.placed.values()), *shapes]

    def _net(self, net: str, named: bool = False) -> str:
        return node("net", self._net_numbers[net], quoted(net) * named)

    def _footprint(self, placed: Placed) -> str:
        view = View("fp", back=placed.back, angle=placed.frame.angle)
        fields = {"Reference": placed.reference, "Value": placed.footprint.name}
        links = []
        if component := self._components.get(placed.reference):
            fields |= {"Value": component.value, **self._parts[placed.reference].fields}
            links = [
                node("path", quoted(component.path)),
                node("sheetname", quoted(component.sheet_name)),
            ]
        nets = {number: self._net(net, named=True) for number, net in placed.nets.items()}
        head = (
            quoted(f"{LIBRARY}:{placed.footprint.name}"),
            view.layer(FRONT),
            uuid_node("footprint", placed.reference),
            node("at", on_page(placed.frame.origin), placed.frame.angle),
        )
        contents = placed.footprint.contents(view, fields, nets)
        return block("footprint", " ".join(head), links + contents)

    def _pour(self, net: str, layer: str, outline: Path, fill: list[Path]) -> str:
        on_layer = node("layer", quoted(layer))
        children = [
            "(hatch edge 0.5) (min_thickness 0.25) (filled_areas_thickness no)",
            node("connect_pads", node("clearance", POUR_CLEARANCE)),
            "(fill yes (thermal_gap 0.3) (thermal_bridge_width 0.4))",
            node("polygon", points(moved(outline, PAGE_OFFSET))),
            *(node("filled_polygon", on_layer, points(island)) for island in fill),
        ]
        head = self._net(net), node("net_name", quoted(net)), on_layer, uuid_node("pour", layer)
        return block("zone", " ".join(head), children)


class Pen:
    """Draws one track onwards from a pin, changing sides at each via."""

    def __init__(self, board: Pcb, start: Pin, width: float, layer: str) -> None:
        self._board = board
        self._begin(Track(start.net, layer, width, [start.point]))

    @property
    def here(self) -> Pin:
        return Pin(*self._track.path[-1], self._track.net)

    def to(self, *path: Point) -> "Pen":
        for point in path:
            if math.dist(point, self.here.point) > 1e-6:
                self._track.path.append(point)
        return self

    def x(self, x: float) -> "Pen":
        return self.to((x, self.here.y))

    def y(self, y: float) -> "Pen":
        return self.to((self.here.x, y))

    def via(self) -> "Pen":
        track = self._track
        self._board.vias.append(self.here)
        other_side = FRONT if track.layer == BACK else BACK
        self._begin(Track(track.net, other_side, track.width, track.path[-1:]))
        return self

    def across(self, pin: Pin) -> "Pen":
        """To a pin, horizontally and then vertically."""
        return self.x(pin.x).y(pin.y)._stop()

    def along(self, pin: Pin) -> "Pen":
        """To a pin, vertically and then horizontally."""
        return self.y(pin.y).x(pin.x)._stop()

    def _stop(self) -> "Pen":
        return self._board.route(self.here, self._track.width, self._track.layer)

    def _begin(self, track: Track) -> None:
        self._track = track
        self._board.tracks.append(track)


def on_page(point: Point) -> Point:
    return moved([point], PAGE_OFFSET)[0]


def _keepout(keepout: Keepout) -> str:
    rules = "(tracks not_allowed) (vias not_allowed) (copperpour not_allowed)"
    return node(
        'zone (net 0) (net_name "")',
        node("layers", *map(quoted, keepout.layers)),
        f"(name {quoted(keepout.name)}) (hatch edge 0.5)",
        node("keepout", rules, "(pads allowed) (footprints allowed)"),
        node("polygon", points(moved(keepout.outline, PAGE_OFFSET))),
    )
