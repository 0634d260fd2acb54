"""Scenes saved as a PNG or an animated GIF. No screen is needed."""

import pickle
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path

import pygame
from PIL import GifImagePlugin, Image, ImageChops

from seqboard_base.output_files import whole_file
from seqboard_sim.window.painter import Painter
from seqboard_sim.window.real import RealPainter
from seqboard_sim.window.scene import Scene
from seqboard_sim.window.views import PLAIN, View

_PALETTE_SAMPLES = 6
_UNCHANGED = 255  # the one colour number that the palette leaves free
_GIF_END = b";"


def _image(painter: Painter | RealPainter, scene: Scene) -> Image.Image:
    surface = painter.paint(scene)
    return Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))


def save_png(scene: Scene, path: Path, view: View = PLAIN) -> None:
    with whole_file(path) as file:
        _image(view.painter(view.canvas, ()), scene).save(file, "PNG")


def save_gif(frames: Iterable[tuple[Scene, int]], path: Path) -> None:
    """Each frame is a scene and how many milliseconds it stays."""
    with closing(Reel()) as reel:
        for scene, milliseconds in frames:
            reel.add(scene, milliseconds)
        reel.save_gif(path)


class Reel:
    """Frames that wait on disk, and are drawn one at a time: memory does not grow with them."""

    def __init__(self) -> None:
        self._file = tempfile.TemporaryFile()  # noqa: SIM115
        self._count = 0

    def add(self, scene: Scene, milliseconds: int) -> None:
        pickle.dump((scene, milliseconds), self._file)
        self._count += 1

    def close(self) -> None:
        self._file.close()

    def _frames(self) -> Iterator[tuple[Scene, int]]:
        self._file.seek(0)
        for _ in range(self._count):
            yield pickle.load(self._file)

    def _palette(self, painter: Painter | RealPainter) -> Image.Image:
        """One for all frames, so that each stores only what has changed."""
        wanted = {*range(0, self._count, self._count // _PALETTE_SAMPLES + 1), self._count - 1}
        samples = [scene for index, (scene, _) in enumerate(self._frames()) if index in wanted]
        width, height = painter.layout.size
        sheet = Image.new("RGB", (width, height * len(samples)))
        for index, scene in enumerate(samples):
            sheet.paste(_image(painter, scene), (0, index * height))
        return sheet.quantize(_UNCHANGED, Image.Quantize.MAXCOVERAGE).resize((1, 1))

    def save_gif(self, path: Path, view: View = PLAIN) -> None:
        """Pillow's own `save_all` would keep every frame until the last."""
        painter = view.painter(view.film, ())
        palette, earlier = self._palette(painter), None
        with whole_file(path) as file:
            for scene, milliseconds in self._frames():
                image = _image(painter, scene).quantize(palette=palette, dither=Image.Dither.NONE)
                if earlier is None:
                    file.writelines(GifImagePlugin.getheader(image.copy(), info={"loop": 0})[0])
                file.writelines(_frame_data(image, earlier, milliseconds))
                earlier = image
            file.write(_GIF_END)


def _frame_data(image: Image.Image, earlier: Image.Image | None, milliseconds: int) -> list[bytes]:
    if earlier is None:
        return GifImagePlugin.getdata(image, duration=milliseconds)
    now, before = (Image.frombytes("L", each.size, each.tobytes()) for each in (image, earlier))
    difference = ImageChops.difference(now, before)
    box = difference.getbbox() or (0, 0, 1, 1)
    changes = image.crop(box)
    changes.paste(_UNCHANGED, mask=difference.crop(box).point([255] + [0] * 255))
    return GifImagePlugin.getdata(changes, box[:2], duration=milliseconds, transparency=_UNCHANGED)
