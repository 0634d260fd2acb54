"""The plain view. The grid and the display show what the chips received, and nothing else."""

import pygame

from seqboard_fw.sequence.cards import COLUMNS, FACE, NO_CARD, card_name
from seqboard_fw.ui import keys
from seqboard_sim.window import canvas, drawings, layout
from seqboard_sim.window.canvas import Canvas
from seqboard_sim.window.layout import CANVAS, GRID, PITCH, Layout
from seqboard_sim.window.panel import Panel
from seqboard_sim.window.scene import Scene

_LENS = (16, 17, 21)
_RED_INK = (255, 116, 104)
_LED_OFFSET = (0, 11)  # from the middle of its cell


class Painter:
    def __init__(self, size: tuple[int, int] = CANVAS, notes: tuple[str, ...] = ()) -> None:
        """`notes` are lines of help under the buttons."""
        self.layout = Layout(size)
        self._background = Canvas(pygame.Surface(size), self.layout)
        self._background.surface.fill(canvas.TABLE)
        self._background.box(pygame.FRect(8, 8, CANVAS[0] - 16, CANVAS[1] - 16), canvas.BOARD, 22)
        # Drawn over the glow, to stay legible.
        self._faces = Canvas(pygame.Surface(size, pygame.SRCALPHA), self.layout)
        self._draw_grid()
        self._panel = Panel(self._background, notes)

    def paint(self, scene: Scene) -> pygame.Surface:
        surface, place = self._background.surface.copy(), self.layout
        for cell, colour in enumerate(scene.leds):
            if any(colour):
                centre = place.point(*_led_centre(cell))
                lens = drawings.shape("dot", place.length(27), canvas.PAD)
                glow = drawings.glow(colour, place.length(1.7 * PITCH))
                surface.blit(lens, lens.get_rect(center=centre))
                surface.blit(glow, glow.get_rect(center=centre), None, pygame.BLEND_RGB_ADD)
        surface.blit(self._faces.surface, place.rect(GRID), place.rect(GRID))
        page = Canvas(surface, place)
        for cell in scene.ringed_cells():
            page.ring(layout.rect_of(cell).inflate(4, 4), canvas.CHOSEN, 4, 12)
        for cell in filter(keys.is_cell, scene.touched):
            page.ring(layout.rect_of(cell), canvas.INK)
        self._panel.paint(surface, scene)
        return surface

    def _draw_grid(self) -> None:
        background, faces = self._background, self._faces
        for index in range(10):
            middle = (index + 0.5) * PITCH
            background.words(COLUMNS[index], 24, canvas.FADED, GRID.x + middle, GRID.y - 14)
            background.words(str(index + 1), 24, canvas.FADED, GRID.x - 17, GRID.y + middle)
        for cell, card in enumerate(FACE):
            rect = layout.rect_of(cell)
            background.box(rect, canvas.PAD, 10)
            if card == NO_CARD:
                for x, y in ((-23, -23), (23, -23), (-23, 23), (23, 23)):
                    faces.shape("star", 20, canvas.GOLD, rect.centerx + x, rect.centery + y)
            else:
                rank, suit = card_name(card)[0].replace("T", "10"), card_name(card)[1]
                ink = _RED_INK if suit in "HD" else canvas.INK
                faces.words(rank, 36, ink, rect.x + (20 if len(rank) == 2 else 16), rect.y + 18)
                faces.shape(suit, 23, ink, rect.right - 17, rect.y + 17)
            background.shape("dot", 25, _LENS, *_led_centre(cell))


def _led_centre(cell: int) -> tuple[float, float]:
    x, y = layout.rect_of(cell).center
    return (x, y) if FACE[cell] == NO_CARD else (x + _LED_OFFSET[0], y + _LED_OFFSET[1])
