"""Reads a record. A board's game.txt is not the whole game: its journal has the latest moves."""

import sys
from pathlib import Path

from seqboard_base.errors import Failure
from seqboard_base.text_files import read_lines
from seqboard_fw.common.errors import Refusal
from seqboard_fw.sequence.game import Game
from seqboard_fw.sequence.record import game_from
from seqboard_fw.storage.file_reader import SealedFile, raw_lines
from seqboard_fw.storage.restore import play_journal


def journal_beside(record: Path) -> Path | None:
    """Files that the board has set aside pair up too: game.txt.aside1 with journal.txt.aside1."""
    if not record.name.lower().startswith("game.txt"):
        return None
    journal = record.with_name("journal" + record.name[len("game") :].lower())
    return journal if journal.is_file() else None


def read_game(name: str) -> Game:
    """`-` is standard input."""
    try:
        game = game_from(line.encode() for line in read_lines(name))
    except Refusal as refusal:
        raise Failure(f"{name}, {refusal}") from None
    if journal := journal_beside(Path(name)):
        _add_journal(game, name, journal)
    return game


def _add_journal(game: Game, name: str, journal: Path) -> None:
    sealed = SealedFile(name, "game")
    try:
        list(sealed)
    except Refusal as refusal:
        _warn(f"{journal} is left out, since {name} is not as the board wrote it: {refusal}")
        return
    try:
        # One that continues another game.txt is what a power cut leaves, and adds nothing.
        play_journal(game, sealed.checksum, raw_lines(str(journal)))
    except Refusal as refusal:
        _warn(f"{journal} is read only as far as move {len(game.history)}: {refusal}")


def _warn(message: str) -> None:
    print(f"seqboard: {message}", file=sys.stderr)
