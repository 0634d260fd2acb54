"""Draws a half-full game in each cell style, and in the chosen one from each side of the table."""

import math
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from seqboard_base.artwork import front, light
from seqboard_base.artwork.floorplan import CENTRE, GRID_END, GRID_START, OUTLINE
from seqboard_base.artwork.geometry import Point, moved, turned
from seqboard_base.artwork.render import TABLE, Colour, Render
from seqboard_base.artwork.styles import STYLES
from seqboard_sim.board import SimulatedBoard

_GAME = (
    "new cards=real players=3 first=1"
    " b=d1,a2,g2,e3,g3,e4,h5,a6,b6,b7,d7,g7,c10,f4,i4,d9"
    " g=h3,b4,b5,c6,i6,f7,i7,b8,i8,j8,c9,e9,f10,e2,d5,g9"
    " r=b1,f1,g1,f2,i2,d3,j3,g5,i5,f6,h6,c7,d8,f8,g8,h9"
)
_CAPTION_HEIGHT = 34
_EYE_DISTANCE, _EYE_HEIGHT = 450.0, 400.0  # from the grid's middle, and above the table
_SEAT_PICTURE = (900, 540)
_FOCAL_LENGTH = 1050  # pixels
_SEATS = {"At the buttons": 0, "On the left": 90, "Opposite": 180, "On the right": 270}


def draw(images: Path) -> None:
    with SimulatedBoard() as board:
        board.send(_GAME)
        leds = board.leds()
    grids = {}
    for number, (name, style) in enumerate(STYLES.items(), 1):
        render = Render(front.pcb(style), 2.2)
        start, end = (render.pixel((edge, edge)) for edge in (GRID_START - 1, GRID_END + 1))
        grids[f"{number} {name}"] = render.lit(leds).crop((*start, *end))
    _sheet(grids, 3).save(images / "cell-styles.jpg", quality=80)
    render = Render(front.pcb(), 4)
    views = {seat: _from_seat(render, leds, clockwise) for seat, clockwise in _SEATS.items()}
    _sheet(views, 2).save(images / "cell-seats.jpg", quality=80)


def _from_seat(render: Render, leds: list[Colour], clockwise: float) -> Image.Image:
    (eye,) = moved(turned([(0, _EYE_DISTANCE)], clockwise), (CENTRE, CENTRE))
    dimmed = []
    for cell, sent in zip(render.front.cells, leds, strict=True):
        share = light.share_seen(math.dist(eye, cell.centre), _EYE_HEIGHT)
        red, green, blue = (round(share * byte) for byte in sent)
        dimmed.append((red, green, blue))
    # Pillow wants the map from each pixel of the result back to the flat picture.
    rows, wanted = [], []
    for corner in OUTLINE:
        (x, y), (u, v) = _projected(corner, clockwise), render.pixel(corner)
        rows += [[x, y, 1, 0, 0, 0, -u * x, -u * y], [0, 0, 0, x, y, 1, -v * x, -v * y]]
        wanted += [u, v]
    mapping = np.linalg.solve(rows, wanted).tolist()
    size = 2 * _SEAT_PICTURE[0], 2 * _SEAT_PICTURE[1]
    flat, smooth = render.lit(dimmed), Image.Resampling.BICUBIC
    return flat.transform(
        size, Image.Transform.PERSPECTIVE, mapping, smooth, fillcolor=TABLE
    ).reduce(2)


def _projected(point: Point, clockwise: float) -> Point:
    """Onto a picture of twice the final size, for an eye that looks at the grid's middle."""
    ((across, nearer),) = turned(moved([point], (-CENTRE, -CENTRE)), -clockwise)
    reach = math.hypot(_EYE_DISTANCE, _EYE_HEIGHT)
    depth = reach - nearer * _EYE_DISTANCE / reach
    down = nearer * _EYE_HEIGHT / reach
    scale = 2 * _FOCAL_LENGTH / depth
    return _SEAT_PICTURE[0] + scale * across, 0.82 * _SEAT_PICTURE[1] + scale * down


def _sheet(pictures: dict[str, Image.Image], across: int) -> Image.Image:
    first = next(iter(pictures.values()))
    width, height = first.width + 8, first.height + _CAPTION_HEIGHT
    sheet = Image.new("RGB", (across * width, math.ceil(len(pictures) / across) * height), "white")
    for place, (caption, picture) in enumerate(pictures.items()):
        left, top = place % across * width + 4, place // across * height
        ImageDraw.Draw(sheet).text((left, top + 4), caption, "black", ImageFont.load_default(24))
        sheet.paste(picture, (left, top + _CAPTION_HEIGHT))
    return sheet
