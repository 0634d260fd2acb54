"""The requests about the games that a board has kept: their list, and each one's lines."""

from micropython import const

from seqboard_fw.common.long_work import between_slices
from seqboard_fw.common.words import expect_nothing, first_word, number
from seqboard_fw.screens.app import App
from seqboard_fw.sequence.write_notation import record_lines
from seqboard_fw.storage.earlier_games import EarlierGames
from seqboard_fw.storage.file_reader import SIZE_LIMIT, printable
from seqboard_fw.storage.paths import LAST_NUMBER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from seqboard_fw.protocol.json_parts import Reply

_PAGE_LINES = const(100)


def games(app: App, rest: str) -> "Reply":
    expect_nothing(rest)
    kept = EarlierGames(app.session, app.saves.games)
    has_game = app.session.game is not None
    return {"games": kept.finished, "unfinished": kept.unfinished, "current": has_game}


def record(app: App, rest: str) -> "Reply":
    name, skip = first_word(rest)
    start = number("the first line", skip or "0", 0, SIZE_LIMIT)
    if name in ("", "current"):
        return _page(record_lines(app.session.current_game()), start)
    wanted = number("the game", name, 1, LAST_NUMBER)
    kept = EarlierGames(app.session, app.saves.games)
    return kept.read(wanted, lambda lines: _page(map(printable, lines), start), name)


def _page(lines: "Iterable[str]", start: int) -> "Reply":
    """A record is sent a page at a time."""
    page: list[str] = []
    for index, line in enumerate(lines):
        between_slices()
        if len(page) == _PAGE_LINES:
            return {"lines": page, "next": index}
        if index >= start:
            page.append(line)
    return {"lines": page, "next": None}
