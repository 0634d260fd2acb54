"""Lines, polygons and text, which may lie in a footprint or on the board itself."""

from dataclasses import dataclass
from itertools import pairwise

from generator.sexpr import effects, flag, node, points, quoted, stroke
from seqboard_base.artwork.geometry import Path, Point, sides, towards

SILK = "F.SilkS"
BACK_SILK = "B.SilkS"
EDGE = "Edge.Cuts"
FINE_LINE = 0.16


@dataclass(frozen=True)
class View:
    """How shapes are written. KiCad keeps a back-side footprint upside down, on the B layers."""

    prefix: str  # "fp" in a footprint, "gr" on the board
    offset: Point = (0, 0)
    back: bool = False
    angle: float = 0

    def point(self, point: Point) -> Point:
        return self.offset[0] + point[0], self.offset[1] + (-point[1] if self.back else point[1])

    def side(self, layer: str) -> str:
        return layer.replace("F.", "B.") if self.back else layer

    def layer(self, layer: str) -> str:
        return node("layer", quoted(self.side(layer)))


@dataclass(frozen=True)
class Line:
    layer: str
    path: Path
    width: float = FINE_LINE

    def write(self, view: View) -> list[str]:
        style = stroke(self.width), view.layer(self.layer)
        return [
            node(f"{view.prefix}_line", node("start", start), node("end", end), *style)
            for start, end in pairwise(map(view.point, self.path))
        ]


@dataclass(frozen=True)
class Polygon:
    layer: str
    outline: Path
    width: float = 0  # of the outline; without one the polygon is solid

    def write(self, view: View) -> list[str]:
        corners = points([view.point(point) for point in self.outline])
        style = stroke(self.width), flag("fill", not self.width), view.layer(self.layer)
        return [node(f"{view.prefix}_poly", corners, *style)]


@dataclass(frozen=True)
class Circle:
    layer: str
    centre: Point
    radius: float
    width: float = FINE_LINE

    def write(self, view: View) -> list[str]:
        x, y = view.point(self.centre)
        size = node("center", x, y), node("end", x + self.radius, y)
        style = stroke(self.width), flag("fill", False), view.layer(self.layer)
        return [node(f"{view.prefix}_circle", *size, *style)]


@dataclass(frozen=True)
class RoundedBox:
    """A rectangle whose corners are true arcs, as a router wants them."""

    layer: str
    corners: Path
    radius: float
    width: float

    def write(self, view: View) -> list[str]:
        items = []
        edges = sides(self.corners)
        for (start, corner), (_, following) in zip(edges, edges[1:] + edges[:1], strict=True):
            enter = towards(corner, start, self.radius)
            leave = towards(corner, following, self.radius)
            chord_middle = (enter[0] + leave[0]) / 2, (enter[1] + leave[1]) / 2
            middle = towards(corner, chord_middle, self.radius * (2**0.5 - 1))
            straight = [towards(start, corner, self.radius), enter]
            items += Line(self.layer, straight, self.width).write(view)
            bend = {"start": enter, "mid": middle, "end": leave}
            places = (node(name, view.point(point)) for name, point in bend.items())
            style = stroke(self.width), view.layer(self.layer)
            items.append(node(f"{view.prefix}_arc", *places, *style))
        return items


@dataclass(frozen=True)
class Text:
    layer: str
    text: str
    centre: Point
    size: float = 1
    angle: float = 0

    def style(self, view: View) -> tuple[str, ...]:
        mirror = "mirror" * view.side(self.layer).startswith("B.")
        place = node("at", view.point(self.centre), (self.angle + view.angle) % 360)
        return place, view.layer(self.layer), effects(self.size, mirror, self.size * FINE_LINE)

    def write(self, view: View) -> list[str]:
        kind = "fp_text user" if view.prefix == "fp" else "gr_text"
        return [node(kind, quoted(self.text), *self.style(view))]


Shape = Line | Polygon | Circle | RoundedBox | Text
