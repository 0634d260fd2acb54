"""Draws a board's face and its lit LEDs at true size and relative brightness."""

import math
from collections.abc import Sequence
from functools import cached_property

from PIL import Image, ImageChops, ImageDraw, ImageFont

from seqboard_base.artwork import electrodes, light
from seqboard_base.artwork import floorplan as plan
from seqboard_base.artwork.front import Cell, Front, button_ink
from seqboard_base.artwork.geometry import Path, Point, centred, circle, moved, rounded
from seqboard_base.artwork.light import Triple
from seqboard_base.artwork.marks import Fill, Label, Mark, Stroke

Colour = tuple[int, int, int]

_GAMMA = 2.2
_EXPOSURE = 0.55  # a perfect white's share of the screen's range; the rest is left for the LEDs
_PRIMARY_LUMINANCES = (0.2126, 0.7152, 0.0722)  # sRGB's
_GLARE_REACH = 16  # millimetres
# A lens is far beyond a screen's range. So glare stays below it, and a brighter lens is paler.
_MOST_GLARE = 0.6
_MOST_PALENESS, _HALF_PALE_AT = 0.6, 200
_OVERSAMPLE = 3
_CAPITAL_HEIGHT = 0.62  # of the stand-in for KiCad's font, which is wide and thin


def _lit(reflectance: Triple) -> Colour:
    red, green, blue = (round(255 * (_EXPOSURE * part) ** (1 / _GAMMA)) for part in reflectance)
    return red, green, blue


TABLE = _lit((0.13, 0.085, 0.05))
INK = _lit((0.8, 0.8, 0.78))
_MASK = _lit((0.025, 0.025, 0.028))
_GOLD = _lit((0.5, 0.36, 0.12))
_LAMINATE = _lit((0.22, 0.2, 0.09))
_SHADOW = _lit((0.004, 0.004, 0.004))
_LED_BODY = _lit((0.3, 0.3, 0.29))  # white, but down a hole
_LENS = _lit((0.17, 0.17, 0.15))
_MODULE = _lit((0.015, 0.04, 0.16))


class Render:
    """A picture of one board, at so many pixels a millimetre."""

    def __init__(self, front: Front, scale: float) -> None:
        self.front, self.scale = front, scale
        left, top, right, bottom = front.extent
        self._corner = left, top
        self.size = math.ceil((right - left) * scale), math.ceil((bottom - top) * scale)
        self._glows: dict[tuple[Colour, str], Image.Image] = {}

    def pixel(self, point: Point) -> Point:
        return (point[0] - self._corner[0]) * self.scale, (point[1] - self._corner[1]) * self.scale

    @cached_property
    def unlit(self) -> Image.Image:
        front = self.front
        pen = _Pen(self.size, self._corner, self.scale, TABLE)
        pen.fill(rounded(front.outline, front.corner_radius), _MASK)
        pen.draw(front.gold, _GOLD)
        pen.draw(front.ink, INK)
        for name, centre in front.buttons.items():
            pen.draw(button_ink(name), INK, centre)
        for cell in front.cells:
            _draw_cell(pen, cell)
        for hole in front.holes:
            pen.fill(circle(plan.HOLE_PAD_DIAMETER / 2), _GOLD, hole)
            pen.fill(circle(plan.HOLE_DIAMETER / 2), _SHADOW, hole)
        for cut_out in front.cut_outs:
            pen.fill(cut_out, _SHADOW)
        pen.fill(centred(plan.DISPLAY_SIZE, plan.DISPLAY_SIZE), _MODULE, front.display)
        pen.fill(centred(*plan.DISPLAY_GLASS), _SHADOW, front.display)
        return pen.picture()

    def lit(self, leds: Sequence[Colour]) -> Image.Image:
        """With each cell's LED showing these bytes."""
        picture = self.unlit.copy()
        for cell, sent in zip(self.front.cells, leds, strict=True):
            if any(sent):
                glow = self._glow(sent, cell.style.electrode)
                left, top = (round(middle - glow.width / 2) for middle in self.pixel(cell.centre))
                box = left, top, left + glow.width, top + glow.height
                picture.paste(ImageChops.screen(picture.crop(box), glow), box)
        return picture

    def _glow(self, sent: Colour, electrode: electrodes.Electrode) -> Image.Image:
        key = sent, electrode.name
        if key not in self._glows:
            if len(self._glows) > 2000:
                self._glows.clear()
            glow = self._by_distance([_on_screen(sent, at, bare=False) for at in self._steps])
            if electrode.windows:
                bare = self._by_distance([_on_screen(sent, at, bare=True) for at in self._steps])
                glow.paste(bare, mask=self._mask_of(electrode.windows))
            self._glows[key] = glow
        return self._glows[key]

    def _by_distance(self, colours: list[Colour]) -> Image.Image:
        picture = self._distances.copy()
        picture.putpalette([part for colour in colours for part in colour])
        return picture.convert("RGB")

    @cached_property
    def _steps(self) -> list[float]:
        return [_GLARE_REACH * step / 127 for step in range(128)]

    @cached_property
    def _distances(self) -> Image.Image:
        """Each pixel round an LED, as the nearest of `_steps`."""
        reach = math.ceil(_GLARE_REACH * self.scale)
        offsets = [(n + 0.5) / self.scale for n in range(-reach, reach)]
        last = len(self._steps) - 1
        steps = (round(math.hypot(x, y) / self._steps[1]) for y in offsets for x in offsets)
        return Image.frombytes("P", (2 * reach, 2 * reach), bytes(min(last, n) for n in steps))

    def _mask_of(self, windows: list[Path]) -> Image.Image:
        corner = -self._distances.width / 2 / self.scale
        pen = _Pen(self._distances.size, (corner, corner), self.scale, (0, 0, 0))
        for window in windows:
            pen.fill(window, (255, 255, 255))
        return pen.picture().convert("L")


def _on_screen(sent: Colour, distance: float, bare: bool) -> Colour:
    """What a lit LED adds to the black mask. Equally bright LEDs glow equally far in any hue."""
    colours = light.millicandela(sent)
    per_mcd = light.seen_luminance(distance) - light.seen_luminance(_GLARE_REACH)
    if bare:
        per_mcd += light.laminate_luminance(distance)
    wanted = _EXPOSURE * sum(colours) * per_mcd / light.WHITE_LUMINANCE  # 1 is all a screen has
    hue = [mcd / luminance for mcd, luminance in zip(colours, _PRIMARY_LUMINANCES, strict=True)]
    if distance > light.LENS_RADIUS:
        strength, paleness = _MOST_GLARE * wanted / (_MOST_GLARE + wanted), 0.0
    else:
        strength, paleness = 1, _MOST_PALENESS * wanted / (_HALF_PALE_AT + wanted)
    parts = (strength * max(paleness, part / max(hue)) for part in hue)
    black = _MASK[0] / 255
    levels = (min(1, part + black**_GAMMA) ** (1 / _GAMMA) for part in parts)
    red, green, blue = (round(255 * (level - black) / (1 - black)) for level in levels)
    return red, green, blue


def _draw_cell(pen: "_Pen", cell: Cell) -> None:
    pen.draw(cell.style.ink(cell.card), INK, cell.centre)
    for window in cell.style.electrode.windows:
        pen.fill(window, _LAMINATE, cell.centre)
    cut_out = rounded(centred(*electrodes.LED_CUT_OUT), electrodes.LED_CUT_OUT_RADIUS)
    pen.fill(cut_out, _SHADOW, cell.centre)
    pen.fill(centred(*light.LED_BODY), _LED_BODY, cell.centre)
    pen.fill(circle(light.LENS_RADIUS), _LENS, cell.centre)


class _Pen:
    """Draws in millimetres, with smooth edges."""

    def __init__(self, size: tuple[int, int], corner: Point, scale: float, ground: Colour) -> None:
        self._corner, self._scale = corner, scale * _OVERSAMPLE
        self._image = Image.new("RGB", (size[0] * _OVERSAMPLE, size[1] * _OVERSAMPLE), ground)
        self._draw = ImageDraw.Draw(self._image)

    def picture(self) -> Image.Image:
        return self._image.reduce(_OVERSAMPLE)

    def fill(self, outline: Path, colour: Colour, at: Point = (0, 0)) -> None:
        self._draw.polygon(self._pixels(outline, at), colour)

    def draw(self, marks: Sequence[Mark], colour: Colour, at: Point = (0, 0)) -> None:
        for mark in marks:
            match mark:
                case Fill(path):
                    self.fill(path, colour, at)
                case Stroke(path, width):
                    self._stroke(self._pixels(path, at), width * self._scale, colour)
                case Label():
                    self._write(mark, colour, at)

    def _stroke(self, pixels: Path, width: float, colour: Colour) -> None:
        self._draw.line(pixels, colour, max(1, round(width)))
        radius = (width - 1) / 2
        for x, y in pixels if radius > 1 else []:
            self._draw.ellipse((x - radius, y - radius, x + radius, y + radius), colour)

    def _write(self, label: Label, colour: Colour, at: Point) -> None:
        size = max(2, round(label.height * self._scale / _CAPITAL_HEIGHT))
        side = size * (len(label.text) + 1)
        mask = Image.new("L", (side, side))
        font = ImageFont.load_default(size)
        ImageDraw.Draw(mask).text((side / 2, side / 2), label.text, 255, font, anchor="mm")
        ((x, y),) = self._pixels([label.centre], at)
        corner = round(x - side / 2), round(y - side / 2)
        self._image.paste(colour, corner, mask.rotate(label.angle))

    def _pixels(self, path: Path, at: Point) -> Path:
        return moved(
            moved(path, (at[0] - self._corner[0], at[1] - self._corner[1])), (0, 0), self._scale
        )
