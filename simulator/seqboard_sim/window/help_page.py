"""The page that F1 lays over the window."""

import pygame

from seqboard_fw.ui import keys
from seqboard_sim.window import canvas, layout
from seqboard_sim.window.canvas import Canvas
from seqboard_sim.window.layout import CANVAS, HELP_LINE

Rows = tuple[tuple[str, str], ...]

_BUTTONS = {
    keys.OK: "OK: choose, or play the move",
    keys.BACK: "BACK: cancel, or undo",
    keys.MENU: "MENU: open or close the menu",
    keys.HAND: "HAND: hold it to see a secret hand",
    keys.DRAW: "DRAW: swap a dead card, or draw",
    keys.HINT: "HINT: ask what to do",
}
_MOUSE = (
    ("Click a card in your hand", "rings its cells: click one to play"),
    ("Click a dead card", "offers to swap it"),
    ("Click a line of a menu", "chooses it, or steps its value"),
    ("Right click, wheel", "steps a value back, scrolls a menu"),
)
_ROW_HEIGHT = 47


def rows_for(has_cell_pads: bool, what_f5_does: str) -> Rows:
    buttons = [(", ".join(layout.key_caps(key)), use) for key, use in _BUTTONS.items()]
    cells = [("Click a cell twice", "previews a move, then plays it")] if has_cell_pads else []
    return (
        ("Arrow keys", "move through a menu or over the grid"),
        *buttons,
        ("F5", what_f5_does),
        ("F1, ?", "this page"),
        *cells,
        *_MOUSE,
    )


def draw_invitation(page: Canvas) -> None:
    page.words("F1: keys and help", 26, canvas.GOLD, *HELP_LINE.center)


def draw(page: Canvas, rows: Rows) -> None:
    middle = CANVAS[0] / 2
    page.surface.fill((90, 90, 90), special_flags=pygame.BLEND_RGB_MULT)
    page.box(pygame.FRect(110, 24, CANVAS[0] - 220, CANVAS[1] - 48), canvas.BOARD, 22)
    page.words("Keys and mouse", 54, canvas.GOLD, middle, 72)
    for index, (how, what) in enumerate(rows):
        y = 140 + _ROW_HEIGHT * index
        page.words(how, 40, canvas.INK, middle - 70, y, "midright")
        page.words(what, 40, canvas.FADED, middle - 30, y, "midleft")
    page.words("Any key or click closes this page", 34, canvas.GOLD, middle, CANVAS[1] - 60)
