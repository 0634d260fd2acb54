"""The real view: the board at true proportions, with nothing on it enlarged or brightened."""

import math

import pygame
from PIL import Image

from seqboard_base.artwork import electrodes, floorplan
from seqboard_base.artwork.faces import PITCH
from seqboard_base.artwork.front import Front
from seqboard_base.artwork.geometry import Point
from seqboard_base.artwork.render import INK, TABLE, Render
from seqboard_fw.ui import keys
from seqboard_sim.window import canvas, layout
from seqboard_sim.window.canvas import Canvas
from seqboard_sim.window.layout import CANVAS, HAND, Layout
from seqboard_sim.window.panel import Panel
from seqboard_sim.window.scene import Scene, display_picture

_MARGIN = 6  # millimetres of table
_PIXELS_A_MILLIMETRE = 4  # in a screenshot
_LEAST_WIDTH = 1100
_TOUCH_RING = 5.0  # stands for a fingertip
_PANEL = pygame.FRect(HAND.left - 8, 8, HAND.width + 16, CANVAS[1] - 16)


def canvas_for(front: Front) -> tuple[int, int]:
    width, height = _extent(front)
    scale = max(_PIXELS_A_MILLIMETRE, _LEAST_WIDTH / width)
    return round(width * scale), round(height * scale)


def _extent(front: Front) -> Point:
    left, top, right, bottom = front.extent
    return right - left + 2 * _MARGIN, bottom - top + 2 * _MARGIN


class RealLayout:
    """Fits the board to a window, and finds the pad under a point of it."""

    def __init__(self, front: Front, size: tuple[int, int], has_panel: bool = False) -> None:
        self.size = size
        self.panel = Layout(size) if has_panel else None
        if self.panel:
            size = self.panel.rect(_PANEL).left, size[1]
        width, height = _extent(front)
        self.render = Render(front, max(0.2, min(size[0] / width, size[1] / height)))
        self.corner = (size[0] - self.render.size[0]) // 2, (size[1] - self.render.size[1]) // 2
        self._cells = {cell.key: cell.centre for cell in front.cells}
        self._buttons = {
            keys.FIRST_BUTTON + keys.BUTTON_NAMES.index(name): centre
            for name, centre in front.buttons.items()
        }
        self.pads = self._cells | self._buttons

    def point(self, on_board: Point) -> Point:
        x, y = self.render.pixel(on_board)
        return self.corner[0] + x, self.corner[1] + y

    def key_at(self, point: tuple[int, int]) -> int | None:
        """On the board only a pad's copper answers."""
        beside = self.panel.key_at(point) if self.panel else None
        if beside is not None and not keys.is_cell(beside):
            return beside
        for key, centre in self.pads.items():
            x, y = self.point(centre)
            dx, dy = abs(point[0] - x) / self.render.scale, abs(point[1] - y) / self.render.scale
            if key in self._cells and max(dx, dy) <= electrodes.SIZE / 2:
                return key
            if key in self._buttons and math.hypot(dx, dy) <= floorplan.BUTTON_RADIUS:
                return key
        return None

    def glass(self) -> pygame.Rect:
        size = pygame.Vector2(128, 64) * floorplan.DISPLAY_PIXEL * self.render.scale
        rect = pygame.Rect(0, 0, round(size.x), round(size.y))
        return rect.move_to(center=self.point(self.render.front.display))

    def text_at(self, point: tuple[int, int]) -> tuple[int, int] | None:
        beside = self.panel.text_at(point) if self.panel else None
        return beside or layout.character_at(self.glass(), point)


class RealPainter:
    def __init__(
        self, front: Front, size: tuple[int, int], notes: tuple[str, ...] | None = None
    ) -> None:
        """With `notes`, as in a window, the plain view's panel stands beside the board."""
        self.layout = RealLayout(front, size, notes is not None)
        self._background = pygame.Surface(size)
        self._background.fill(TABLE)
        self._panel: Panel | None = None
        if self.layout.panel:
            background = Canvas(self._background, self.layout.panel)
            background.box(_PANEL, canvas.BOARD, 22)
            self._panel = Panel(background, notes or ())

    def paint(self, scene: Scene) -> pygame.Surface:
        place, render = self.layout, self.layout.render
        surface = self._background.copy()
        board = render.lit([scene.leds[cell.led] for cell in render.front.cells])
        surface.blit(_surface(board), place.corner)
        glass = place.glass()
        surface.blit(pygame.transform.smoothscale(display_picture(scene), glass.size), glass)
        for cell in place.pads.keys() & set(scene.ringed_cells()):
            side = PITCH * render.scale
            ring = pygame.FRect(0, 0, side, side).move_to(center=place.point(place.pads[cell]))
            pygame.draw.rect(surface, canvas.CHOSEN, ring, math.ceil(render.scale), int(side / 8))
        for key in scene.touched & place.pads.keys():
            centre = place.point(place.pads[key])
            pygame.draw.circle(surface, INK, centre, _TOUCH_RING * render.scale, 2)
        if self._panel:
            self._panel.paint(surface, scene)
        return surface


def _surface(picture: Image.Image) -> pygame.Surface:
    return pygame.image.frombytes(picture.tobytes(), picture.size, "RGB")
