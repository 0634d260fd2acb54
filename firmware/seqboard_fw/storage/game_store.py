"""Keeps the Sequence game on flash: every move, with few erases, through any power cut.

littlefs stores a small file inside its folder's own log, where a write costs a fraction of an
erase; a larger file costs a whole one each time. So there are two:

    game.txt      a sealed record, as of some moves ago
    journal.txt   what has happened since, small enough to stay in the log

    # seqboard journal 1
    after 1a2b3c4d 5e6f     the checksum of the game.txt that this continues
    2H@e6 09af              a move, and a checksum of the journal so far
    keep 37 c3d2            an undo, back to 37 moves

When the journal is full, game.txt is written afresh. A journal that outlives its game.txt by a
power cut names the wrong checksum, and is ignored.

A game that is replaced goes to the `archive` before game.txt takes the new one.
"""

from binascii import crc32

from micropython import const

from seqboard_fw.common.long_work import between_slices
from seqboard_fw.runtime.code_parts import load
from seqboard_fw.sequence.game import MOVE_LIMIT, Game
from seqboard_fw.sequence.write_notation import move_name, record_lines
from seqboard_fw.storage.paths import JOURNAL, header

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

NUMBER_LINE = "# number "
UNFINISHED_LINE = "# unfinished "
SCORE_LINE = "# score "

_JOURNAL_LIMIT = const(240)  # bytes
_MOST_WAITING = const(10)  # replaced games that the heap holds for a flash that fails


def journal_line(text: bytes, checksum: int) -> bytes:
    return text + f" {crc32(text, checksum) & 0xFFFF:04x}\n".encode()


class HeldGame:
    """What the archive needs of a game. A number is 0 until the archive has given it."""

    def __init__(self, game: Game) -> None:
        self.options = game.options
        self.history = game.history  # the game's own list, so it follows every move
        self.is_finished = game.result is not None
        self.note = game.note
        self.number = 0  # what it is called once it is finished
        self.unfinished_number = 0  # and what, if it is replaced before that
        self.resumed_from = 0  # the unfinished game that it continues

    def saved_lines(self) -> "Iterator[str]":
        yield NUMBER_LINE + str(self.number)
        yield f"{UNFINISHED_LINE}{self.unfinished_number} {self.resumed_from}"
        if self.note:
            yield SCORE_LINE + self.note
        yield from record_lines(self)


class GameStore:
    """Its attributes say what is on the flash. `restore` sets them at power-on."""

    def __init__(self) -> None:
        self.game: Game | None = None
        self.held: list[HeldGame] = []  # replaced games that are not yet written, then `game`
        self.saved_moves = 0
        self.saved_an_end = False
        self.seal = 0  # game.txt's checksum
        self.journal_size: int | None = None  # None: it cannot be added to
        self.journal_checksum = 0
        self._archive_is_behind = True

    def follow(self, game: Game) -> None:
        """Notes which game is on the table. It writes nothing to the flash."""
        held = self.held
        if self.game:
            held[-1].is_finished = self.game.result is not None
            if held[-1].note != self.game.note:  # which the journal has no line for
                held[-1].note, self.journal_size = self.game.note, None
        if game is not self.game:
            while _are_too_many(held[1:]):
                held.remove(min(held[1:], key=lambda each: (each.is_finished, len(each.history))))
            held.append(HeldGame(game))
            self.game, self.journal_size, self._archive_is_behind = game, None, True

    def save(self, game: Game, unchanged_moves: int) -> None:
        """Writes what differs. The first `unchanged_moves` are as they were at the last save."""
        self.follow(game)
        size, kept = self.journal_size, min(unchanged_moves, self.saved_moves)
        if size is not None and kept == self.saved_moves == len(game.history):
            return
        self.journal_size = None  # and it stays so if a write fails
        is_over = game.result is not None
        if is_over or self.saved_an_end:
            size, self._archive_is_behind = None, True
        if size is None or not self._append(size, game.history, kept):
            self.seal = load("storage.whole_save:write_game")(self.held, self._archive_is_behind)
            self.journal_size, self._archive_is_behind = 0, False
        self.saved_moves, self.saved_an_end = len(game.history), is_over

    def _append(self, size: int, history: list[int], kept: int) -> bool:
        """False if the journal has no room."""
        entries = [] if size else [f"after {self.seal:08x}"]
        if kept < self.saved_moves:
            entries.append(f"keep {kept}")
        entries += [move_name(move) for move in history[kept:]]
        data = b"" if size else header("journal")
        checksum = self.journal_checksum if size else crc32(data)
        for entry in entries:
            line = journal_line(entry.encode(), checksum)
            data, checksum = data + line, crc32(line, checksum)
        if size + len(data) > _JOURNAL_LIMIT:
            return False
        with open(JOURNAL, "ab") as file:
            between_slices()
            file.write(data)
        self.journal_size, self.journal_checksum = size + len(data), checksum
        return True


def _are_too_many(waiting: list[HeldGame]) -> bool:
    return len(waiting) > _MOST_WAITING or sum([len(game.history) for game in waiting]) > MOVE_LIMIT
