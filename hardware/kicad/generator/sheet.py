"""Draws a schematic sheet. Coordinates are steps of the 1.27 mm grid."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from generator import symbols
from generator.parts import Part
from generator.sexpr import (
    LIBRARY,
    block,
    effects,
    flag,
    identity,
    node,
    points,
    quoted,
    uuid_node,
)
from generator.symbols import FONT, GRID, Symbol
from seqboard_base.artwork.floorplan import REVISION
from seqboard_base.artwork.geometry import Point, moved, turned

GROUND = "GND"
VBUS = "VBUS"
PICO_3V3 = "+3V3"
TOUCH_3V3 = "+3V3_TOUCH"
LED_5V = "+5V_LED"
_RAILS = (GROUND, VBUS, PICO_3V3, TOUCH_3V3, LED_5V)

ROOT = LIBRARY
_ROOT_PATH = "/" + identity(ROOT)
_SHEET_WIDTH = 24


@dataclass(frozen=True)
class Terminal:
    """Where a wire may start, and the way it should leave."""

    point: Point
    outward: Point

    def out(self, steps: float) -> Point:
        return moved([self.outward], self.point, steps)[0]


class Sheet:
    """One file. It may be used several times, once under each of `names`."""

    def __init__(
        self, file: str, title: str, names: Sequence[str], ports: Mapping[str, str], paper: str
    ) -> None:
        self.file, self.names, self.ports = file, names, ports
        self.symbols: dict[str, Symbol] = {}
        self.parts: dict[str, Part] = {}
        self._head = [
            uuid_node(file),
            node("paper", quoted(paper)),
            node("title_block", node("title", quoted(f"seqboard: {title}")), f'(rev "{REVISION}")'),
        ]
        self._paths = [f"{_ROOT_PATH}/{identity(name)}" for name in names] or [_ROOT_PATH]
        self._items: list[str] = []
        self._ends: Counter[Point] = Counter()
        self._pins: list[Point] = []
        self._pages = 1

    def part(
        self, part: Part, references: str | Sequence[str], at: Point, sideways: bool = False
    ) -> dict[int, Terminal]:
        """Places a part, with one reference for each use of the sheet. Returns its pins."""
        references = [references] if isinstance(references, str) else references
        self.parts.update(dict.fromkeys(references, part))
        x, y = (-5, -2.5) if sideways else part.symbol.caption
        angle = 90 * sideways
        # A caption turns with its symbol, so it is turned back.
        justify = "" if sideways else "left"
        unseen = {"Footprint": f"{LIBRARY}:{part.footprint.name}", **part.fields}
        fields = [
            _field("Reference", references[0], at, (x, y), justify, angle),
            _field("Value", part.value, at, (-x, y) if sideways else (x, y + 2), justify, angle),
            *(_field(name, text, at, hidden=True) for name, text in unseen.items()),
        ]
        self._symbol(part.symbol, references, at, angle, fields, part.bought)
        terminals = {}
        for pin in part.symbol.pins:
            end, outward = ((round(x), round(y)) for x, y in turned([pin.end, pin.outward], -angle))
            terminals[int(pin.number)] = Terminal(moved([end], at)[0], outward)
        self._pins += [terminal.point for terminal in terminals.values()]
        return terminals

    def between(self, part: Part, references: str | Sequence[str], at: Point, *nets: str) -> None:
        """Places a part and joins its pins, in order, to these nets."""
        for terminal, net in zip(self.part(part, references, at).values(), nets, strict=True):
            self.join(terminal, net)

    def wire(self, *path: Point | Terminal) -> None:
        corners = [step.point if isinstance(step, Terminal) else step for step in path]
        for start, end in pairwise(corners):
            if start != end:
                self._ends.update((start, end))
                self._add("wire", points([_millimetres(start), _millimetres(end)]))

    def join(self, terminal: Terminal, net: str, steps: int = 2) -> None:
        """Draws a short wire that ends in a rail's symbol or the net's label."""
        end = terminal.out(steps)
        self.wire(terminal, end)
        if net in _RAILS:
            self.rail(net, end)
            return
        dx, dy = terminal.outward
        angle = 180 if dx < 0 else 0 if dx else 90 if dy < 0 else 270
        justify = "right" if angle >= 180 else "left"
        place = node("at", _millimetres(end), angle)
        if net in self.ports:
            shape = node("shape", self.ports[net])
            self._add("hierarchical_label", quoted(net), shape, place, effects(FONT, justify))
        else:
            self._add("label", quoted(net), place, effects(FONT, f"{justify} bottom"))

    def rail(self, net: str, at: Point) -> None:
        symbol = symbols.GROUND if net == GROUND else symbols.SUPPLY
        # Any number will do that no other power symbol in the project has.
        number = len(self._items)
        references = [f"#PWR_{name.replace(' ', '')}_{number}" for name in self.names or [ROOT]]
        x, y = symbol.caption
        fields = [
            _field("Reference", references[0], at, hidden=True),
            _field("Value", net, at, (x, y + 2)),
        ]
        self._symbol(symbol, references, at, 0, fields, in_bom=True)
        self._ends[at] += 1

    def note(self, at: Point, text: str) -> None:
        self._add("text", quoted(text), node("at", _millimetres(at), 0), effects(1.6, "left top"))

    def subsheet(self, sheet: "Sheet", name: str, at: Point) -> dict[str, Terminal]:
        """Places one use of another sheet, with outputs on its right. Returns its ports."""
        inputs = [port for port, shape in sheet.ports.items() if shape != "output"]
        outputs = [port for port in sheet.ports if port not in inputs]
        height = 2 * max(len(inputs), len(outputs)) + 4
        terminals, pins = {}, []
        for ports, dx in ((inputs, -1), (outputs, 1)):
            for place, port in enumerate(ports):
                point = at[0] + _SHEET_WIDTH * (dx > 0), at[1] + 3 + 2 * place
                terminals[port] = Terminal(point, (dx, 0))
                where = node("at", _millimetres(point), 180 * (dx < 0))
                style = effects(FONT, "right" if dx > 0 else "left"), uuid_node(name, port)
                pins.append(node("pin", quoted(port), sheet.ports[port], where, *style))
        self._pages += 1
        page = node("path", quoted(_ROOT_PATH), node("page", quoted(str(self._pages))))
        box = node("at", _millimetres(at)), node("size", _millimetres((_SHEET_WIDTH, height)))
        children = [
            _field("Sheetname", name, at, (0, -1.2), "left"),
            _field("Sheetfile", f"{sheet.file}.kicad_sch", at, (0, height + 1.2), "left"),
            *pins,
            node("instances", node("project", quoted(ROOT), page)),
        ]
        self._items.append(block("sheet", " ".join((*box, uuid_node(name))), children))
        return terminals

    def write(self) -> str:
        """Pins left without a wire are marked as unconnected on purpose."""
        ends = self._ends + Counter(self._pins)
        marks = [("no_connect", point) for point in self._pins if ends[point] == 1]
        marks += [("junction", point) for point, count in ends.items() if count > 2]
        library = [symbol.write(f"{LIBRARY}:{name}") for name, symbol in self.symbols.items()]
        children = [*self._head, block("lib_symbols", "", library), *self._items]
        children += [
            node(kind, node("at", _millimetres(point)), uuid_node(self.file, "mark", place))
            for place, (kind, point) in enumerate(marks)
        ]
        if not self.names:
            children.append('(sheet_instances (path "/" (page "1")))')
        return block("kicad_sch", f"(version 20250114) (generator {LIBRARY})", children) + "\n"

    def _add(self, kind: str, *items: str) -> None:
        self._items.append(node(kind, *items, uuid_node(self.file, len(self._items))))

    def _symbol(
        self,
        symbol: Symbol,
        references: Sequence[str],
        at: Point,
        angle: int,
        fields: list[str],
        in_bom: bool,
    ) -> None:
        self.symbols[symbol.name] = symbol
        uses = [
            node("path", quoted(path), node("reference", quoted(reference)), "(unit 1)")
            for path, reference in zip(self._paths, references, strict=True)
        ]
        head = (
            node("lib_id", quoted(f"{LIBRARY}:{symbol.name}")),
            node("at", _millimetres(at), angle),
            f"(unit 1) {flag('in_bom', in_bom)} (on_board yes)",
            uuid_node(self.file, references[0]),
        )
        instances = node("instances", block("project", quoted(ROOT), uses))
        self._items.append(block("symbol", " ".join(head), [*fields, instances]))


def _millimetres(point: Point) -> Point:
    return point[0] * GRID, point[1] * GRID


def _field(
    name: str,
    text: str,
    at: Point,
    offset: Point = (0, 0),
    justify: str = "",
    angle: int = 0,
    hidden: bool = False,
) -> str:
    place = node("at", _millimetres(moved([offset], at)[0]), angle)
    style = effects(FONT, justify, hidden=hidden)
    return node("property", quoted(name), quoted(text), place, style)
