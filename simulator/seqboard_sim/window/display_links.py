"""What can be clicked on the display: a menu's lines, and words that name a button.

Both are found in its pixels, so they work with any firmware that draws them this way.
"""

import re
from dataclasses import dataclass
from functools import lru_cache

from seqboard_fw.ui import keys, text
from seqboard_sim.display_text import read_lines

_MARKER = "▶"
_MENU_ROWS = range(1, text.LAST_ROW)
_ARROWS = {"▲": keys.UP, "▼": keys.DOWN, "◀": keys.LEFT, "▶": keys.RIGHT}
_PHRASE = re.compile(r"\S+( \S+)*")  # up to the next wide gap
_BUTTON_WORD = re.compile(r"(OK|BACK|MENU|DRAW|HINT)\b")


@dataclass(frozen=True)
class Link:
    row: int
    columns: range
    key: int | None = None  # the button that it names. None for a menu's line


@dataclass(frozen=True)
class ShownMenu:
    title: str
    lines: dict[int, str]  # by row, without the marker
    marked_row: int
    has_more_above: bool
    has_more_below: bool
    is_marked_a_value: bool  # which LEFT and RIGHT change

    def row_of(self, line: str) -> int | None:
        """Where that line is now, though the list has scrolled or the line's value has changed."""
        same = [row for row, each in self.lines.items() if each == line]
        alike = [row for row, each in self.lines.items() if _label(each) == _label(line)]
        return same[0] if same else alike[0] if len(alike) == 1 else None

    def can_move(self, arrow: int) -> bool:
        """Without coming round at the end."""
        if arrow == keys.UP:
            return self.has_more_above or self.marked_row > min(self.lines)
        return self.has_more_below or self.marked_row < max(self.lines)


def _label(line: str) -> str:
    return line.partition("  ")[0]


@lru_cache(maxsize=4)
def menu_on(picture: bytes) -> ShownMenu | None:
    """A menu's marked line is inverted, which tells it from other lists."""
    lines = read_lines(picture)
    marked = [row for row in _MENU_ROWS if lines[row][:1] == _MARKER and picture[128 * row]]
    if not marked:
        return None
    return ShownMenu(
        title=lines[0].rstrip(" ▲▼"),
        lines={row: lines[row][1:] for row in _MENU_ROWS if lines[row][:1] in (" ", _MARKER)},
        marked_row=marked[0],
        has_more_above="▲" in lines[0],
        has_more_below="▼" in lines[0] or lines[_MENU_ROWS[-1]].endswith("  ▼"),
        is_marked_a_value="◀" in lines[text.LAST_ROW],
    )


@lru_cache(maxsize=4)
def links_on(picture: bytes) -> tuple[Link, ...]:
    menu, links = menu_on(picture), []
    for row, line in enumerate(read_lines(picture)):
        if menu and row in menu.lines:
            links.append(Link(row, range(text.WIDTH)))
            continue
        for column, character in enumerate(line if menu else ""):
            if character in _ARROWS:
                links.append(Link(row, range(column, column + 1), _ARROWS[character]))
        for phrase in _PHRASE.finditer(line if row else ""):  # a title is no button
            if word := _BUTTON_WORD.match(phrase[0]):
                key = keys.FIRST_BUTTON + keys.BUTTON_NAMES.index(word[0])
                links.append(Link(row, range(*phrase.span()), key))
    return tuple(links)


def link_at(picture: bytes, row: int, column: int) -> Link | None:
    found = (link for link in links_on(picture) if link.row == row and column in link.columns)
    return next(found, None)
