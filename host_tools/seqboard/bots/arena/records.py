"""Keeps an arena's games, a file each."""

import re
from pathlib import Path

from seqboard.bots.arena.match import Entrant, Match, name_of
from seqboard_base.output_files import write_or_number
from seqboard_fw.sequence.board import SIDE_LETTERS

_LONGEST_NAME = 60


def keep(folder: Path, match: Match, seed: int, records: list[str]) -> None:
    """Never over a file that holds another game."""
    pairing = f"{_short_name(match.challenger)}-against-{_short_name(match.holder)}"
    challenger, holder = (ascii(name_of(entrant)) for entrant in match)
    for side, record in zip(SIDE_LETTERS, records, strict=False):
        content = f"{record}# {challenger} played {side}, against {holder}\n".encode()
        write_or_number(folder / f"{pairing}-{seed}{side}.txt", content)


def _short_name(entrant: Entrant) -> str:
    """With any folder that was named, since two folders may each have a bot.py."""
    name = (
        f"{entrant.parent.name} {entrant.stem}" if isinstance(entrant, Path) else name_of(entrant)
    )
    return re.sub(r"\W+", "-", name)[-_LONGEST_NAME:].strip("-")
