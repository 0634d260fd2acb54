"""The small pictures that stand before the guide's lines. Each is given its left and its middle."""

from collections.abc import Callable

from reportlab.lib.colors import Color, HexColor, linearlyInterpolatedColor, white

from guide.typeset import BOLD, INK, Pen

BLUE, PALE_BLUE = HexColor("#1f6fe5"), HexColor("#a9d3ff")
GREEN, RED, GREY = HexColor("#1fa864"), HexColor("#c8101e"), HexColor("#858a93")
LIGHT_WIDTH, BUTTON_WIDTH, NUMBER_WIDTH, JACKS_WIDTH = 17, 20, 6.4, 17

Sign = Callable[[Pen, float, float], None]

_LIGHT_HEIGHT = 9


def glow(pen: Pen, x: float, y: float, radius: float, colour: Color) -> None:
    """A lit LED on the dark board."""
    for size, share in ((1.7, 0.15), (1.35, 0.35), (1, 1)):
        pen.dot(x, y, radius * size, linearlyInterpolatedColor(INK, colour, 0, 1, share))


def lights(radius: float, *colours: Color) -> Sign:
    def draw(pen: Pen, left: float, middle: float) -> None:
        pen.box(left, middle - _LIGHT_HEIGHT / 2, LIGHT_WIDTH, _LIGHT_HEIGHT, INK)
        for place, colour in enumerate(colours):
            glow(pen, left + LIGHT_WIDTH * (place + 0.5) / len(colours), middle, radius, colour)

    return draw


def corners(*colours: Color) -> Sign:
    """The whole grid, with its corners in reading order."""

    def draw(pen: Pen, left: float, middle: float) -> None:
        pen.box(left, middle - 5.2, LIGHT_WIDTH, 10.4, INK)
        for place, colour in enumerate(colours):
            x, y = left + 3 + (LIGHT_WIDTH - 6) * (place % 2), middle - 2.5 + 5 * (place // 2)
            glow(pen, x, y, 0.7 if colour == GREY else 1.5, colour)

    return draw


def number(count: int) -> Sign:
    def draw(pen: Pen, left: float, middle: float) -> None:
        pen.dot(left + NUMBER_WIDTH / 2, middle, 2.9, BLUE)
        pen.write(str(count), left + NUMBER_WIDTH / 2, middle, BOLD, 12, white, align=0.5)

    return draw


def jacks(red_suit: str, black_suit: str) -> Sign:
    def draw(pen: Pen, left: float, middle: float) -> None:
        pen.write("J" + red_suit, left + 1, middle, BOLD, 15, RED)
        pen.write("J" + black_suit, left + 1 + JACKS_WIDTH / 2, middle, BOLD, 15)

    return draw


def button(name: str) -> Sign:
    return lambda pen, left, middle: pen.button(name, left, middle, BUTTON_WIDTH)
