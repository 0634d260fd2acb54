"""The reply to `record`: a game's lines, a page at a time."""

from micropython import const

from seqboard_fw.common.words import first_word, number
from seqboard_fw.sequence.write_notation import record_lines
from seqboard_fw.session.session import Session
from seqboard_fw.storage.file_reader import SIZE_LIMIT
from seqboard_fw.storage.game_store import GameStore
from seqboard_fw.storage.paths import LAST_NUMBER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from seqboard_fw.protocol.requests import Reply

_PAGE_LINES = const(100)


def record(session: Session, store: GameStore, rest: str) -> "Reply":
    name, skip = first_word(rest)
    start = number("the first line", skip or "0", 0, SIZE_LIMIT)
    if name in ("", "current"):
        return _page(record_lines(session.current_game()), start)
    from seqboard_fw.storage.earlier_games import EarlierGames

    wanted = number("the game", name, 1, LAST_NUMBER)
    kept = EarlierGames(session, store)
    return kept.read(wanted, lambda lines: _page(map(printable, lines), start), name)


def _page(lines: "Iterable[str]", start: int) -> "Reply":
    """Part of a record, so that the longest game still fits the heap."""
    page: list[str] = []
    for index, line in enumerate(lines):
        if len(page) == _PAGE_LINES:
            return {"lines": page, "next": index}
        if index >= start:
            page.append(line)
    return {"lines": page, "next": None}


def printable(data: bytes) -> str:
    return bytes([byte if byte < 127 else 63 for byte in data]).decode()
