"""Paints the picture that a notebook shows as SVG."""

from PIL import Image, ImageDraw, ImageFont

from seqboard.library.drawing import SIGNS, Box, Line, Picture, Sign, Text
from seqboard_base.artwork.geometry import Path, moved

_OVERSAMPLE = 2  # for smooth edges


def painted(picture: Picture) -> Image.Image:
    size = picture.width * _OVERSAMPLE, picture.height * _OVERSAMPLE
    image = Image.new("RGB", size, picture.paper)
    pen = ImageDraw.Draw(image)
    sizes = {shape.size for shape in picture.shapes if isinstance(shape, Text)}
    fonts = {size: ImageFont.load_default(size * _OVERSAMPLE) for size in sizes}
    for shape in picture.shapes:
        match shape:
            case Box(centre, side, rounding, colour):
                corners = moved([(-side / 2, -side / 2), (side / 2, side / 2)], centre)
                pen.rounded_rectangle(_enlarged(corners), rounding * _OVERSAMPLE, colour)
            case Line(start, end, width, colour):
                pen.line(_enlarged([start, end]), colour, round(width * _OVERSAMPLE))
            case Sign(centre, name, colour):
                pen.polygon(_enlarged(moved(SIGNS[name], centre)), colour)
            case Text(centre, text, height, colour):
                pen.text(_enlarged([centre])[0], text, colour, fonts[height], anchor="mm")
    return image.reduce(_OVERSAMPLE)


def _enlarged(path: Path) -> Path:
    return moved(path, (0, 0), _OVERSAMPLE)
