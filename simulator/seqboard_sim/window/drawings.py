"""Small smooth drawings: suits, arrows, text and an LED's glow."""

import math
from functools import lru_cache

import pygame

from seqboard_sim.chips.led_chain import Colour

Point = tuple[float, float]

GAMMA = 2.2
USUAL_PEAK = 90  # the byte that is drawn at full strength; more only widens the halo

_OVERSAMPLE = 4


def _heart(flip: float = 1, scale: float = 1, lift: float = 0) -> list[Point]:
    points = []
    for step in range(64):
        t = math.tau * step / 64
        y = 13 * math.cos(t) - 5 * math.cos(2 * t) - 2 * math.cos(3 * t) - math.cos(4 * t)
        points.append((scale * 0.92 * math.sin(t) ** 3, -flip * scale * (y + 2.5) / 16 - lift))
    return points


def _disc(x: float, y: float, radius: float) -> list[Point]:
    turns = [math.tau * step / 32 for step in range(32)]
    return [(x + radius * math.cos(t), y + radius * math.sin(t)) for t in turns]


def _star() -> list[Point]:
    spokes = [(math.tau * step / 8, 0.38 if step % 2 else 1) for step in range(8)]
    return [(radius * math.cos(t), radius * math.sin(t)) for t, radius in spokes]


_STEM: list[Point] = [(-0.08, 0), (0.08, 0), (0.12, 0.6), (0.36, 0.95), (-0.36, 0.95), (-0.12, 0.6)]
# Polygons within -1 to 1.
_SHAPES: dict[str, list[list[Point]]] = {
    "S": [_heart(-1, 0.92, 0.14), _STEM],
    "H": [_heart()],
    "D": [[(0, -1), (0.76, 0), (0, 1), (-0.76, 0)]],
    "C": [
        _disc(0, -0.52, 0.43),
        _disc(-0.5, 0.2, 0.43),
        _disc(0.5, 0.2, 0.43),
        _disc(0, 0, 0.2),
        _STEM,
    ],
    "star": [_star()],
    "dot": [_disc(0, 0, 1)],
    "UP": [[(0, -0.8), (0.9, 0.6), (-0.9, 0.6)]],
    "DOWN": [[(0, 0.8), (0.9, -0.6), (-0.9, -0.6)]],
    "LEFT": [[(-0.8, 0), (0.6, 0.9), (0.6, -0.9)]],
    "RIGHT": [[(0.8, 0), (-0.6, 0.9), (-0.6, -0.9)]],
}


@lru_cache(maxsize=128)
def shape(name: str, size: int, colour: Colour) -> pygame.Surface:
    half = size * _OVERSAMPLE / 2
    large = pygame.Surface((2 * half, 2 * half), pygame.SRCALPHA)
    large.fill((*colour, 0))
    for polygon in _SHAPES[name]:
        pygame.draw.polygon(large, colour, [(half + x * half, half + y * half) for x, y in polygon])
    return pygame.transform.smoothscale(large, (size, size))


@lru_cache(maxsize=256)
def label(words: str, size: int, colour: Colour) -> pygame.Surface:
    pygame.font.init()
    return pygame.font.Font(None, max(1, size)).render(words, True, colour)


@lru_cache(maxsize=2048)
def glow(sent: Colour, size: int) -> pygame.Surface:
    """A lit LED, to be added to what lies under it.

    An LED's light is in proportion to its byte and a screen's is not, hence the gamma.
    """
    strongest = max(sent)
    tint = [round(255 * (part / max(strongest, USUAL_PEAK)) ** (1 / GAMMA)) for part in sent]
    surface = _lamp(size, min(8, round(8 * math.sqrt(strongest / USUAL_PEAK / 1.5)))).copy()
    surface.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
    return surface


@lru_cache(maxsize=32)
def _lamp(size: int, halo_eighths: int) -> pygame.Surface:
    """A white disc with a halo around it."""
    large = pygame.Surface((2 * size, 2 * size))
    core = size * (0.2 + 0.017 * halo_eighths)
    for radius in range(size, 0, -1):
        fade = (1 - (radius - core) / (size - core)) ** 2.6 * 0.075 * halo_eighths
        level = 255 if radius <= core else round(255 * fade)
        pygame.draw.circle(large, (level, level, level), (size, size), radius)
    return pygame.transform.smoothscale(large, (size, size))
