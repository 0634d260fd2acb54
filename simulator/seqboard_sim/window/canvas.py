"""The window's colours, and drawing on a surface by the canvas's measures."""

import pygame

from seqboard_sim.chips.led_chain import Colour
from seqboard_sim.window import drawings
from seqboard_sim.window.layout import Layout

TABLE = (12, 13, 16)
BOARD = (24, 27, 32)
PAD = (37, 41, 49)
BUTTON = (52, 58, 70)
EDGE = (66, 72, 85)
INK = (238, 236, 228)
FADED = (150, 157, 171)
GOLD = (214, 180, 104)
CHOSEN = (255, 204, 64)


class Canvas:
    def __init__(self, surface: pygame.Surface, layout: Layout) -> None:
        self.surface, self.layout = surface, layout

    def box(self, rect: pygame.FRect, colour: Colour, radius: int) -> None:
        place = self.layout
        pygame.draw.rect(self.surface, colour, place.rect(rect), 0, place.length(radius))
        pygame.draw.rect(self.surface, EDGE, place.rect(rect), 1, place.length(radius))

    def ring(self, rect: pygame.FRect, colour: Colour, width: int = 3, radius: int = 10) -> None:
        place = self.layout
        pygame.draw.rect(
            self.surface, colour, place.rect(rect), place.length(width), place.length(radius)
        )

    def put(self, image: pygame.Surface, x: float, y: float, anchor: str = "center") -> None:
        self.surface.blit(image, image.get_rect(**{anchor: self.layout.point(x, y)}))

    def words(
        self, words: str, size: int, colour: Colour, x: float, y: float, anchor: str = "center"
    ) -> None:
        self.put(drawings.label(words, self.layout.length(size), colour), x, y, anchor)

    def shape(self, name: str, size: int, colour: Colour, x: float, y: float) -> None:
        self.put(drawings.shape(name, self.layout.length(size), colour), x, y)
