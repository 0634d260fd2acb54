"""The games that have left the table: the latest finished ones, and those that were replaced.

Finished games count from 1 in the order of play. Unfinished ones count from the next thousand.

Whatever the files here say of a game that is still held in memory, the held game is right. So a
power cut between two writes never lists a win that was taken back, or one game twice.
"""

import os

from micropython import const

from seqboard_fw.common.long_work import between_slices
from seqboard_fw.storage import files
from seqboard_fw.storage.paths import FINISHED_GAMES, FOLDER, UNFINISHED_GAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Sequence
    from typing import Protocol, TypeVar

    class Held(Protocol):
        """A `game_store.HeldGame`."""

        history: list[int]
        is_finished: bool
        number: int
        unfinished_number: int
        resumed_from: int

        def saved_lines(self) -> Iterator[str]: ...

    AnyHeld = TypeVar("AnyHeld", bound=Held)


GAMES_KEPT = const(20)  # of each kind

_THOUSAND = const(1000)


def path_of(number: int, folder: str = FINISHED_GAMES) -> str:
    return f"{folder}/{number}.txt"


def numbers(folder: str = FINISHED_GAMES) -> list[int]:
    found = []
    for entry in os.ilistdir(folder) if files.exists(folder) else ():
        between_slices()
        stem, _, ending = entry[0].partition(".")
        if ending == "txt" and stem.isdigit():
            found.append(int(stem))
    return sorted(found)


def number_and_list(held: "Sequence[Held]") -> tuple[list[int], list[int]]:
    """Numbers the held games that have no number yet. Returns the finished and the unfinished."""
    finished, unfinished = set(numbers()), set(numbers(UNFINISHED_GAMES))
    for game in held:
        if not game.number:
            game.number = max(finished | {0}) + 1
            while game.number in unfinished or game.number == game.unfinished_number:
                game.number += 1
        if not game.unfinished_number:
            thousands = max(finished | {game.number}) // _THOUSAND + 1
            game.unfinished_number = max(unfinished | {thousands * _THOUSAND}) + 1
        finished.discard(game.number)
        unfinished -= {game.unfinished_number, game.resumed_from}
        if game.is_finished:
            finished.add(game.number)
        elif game.history and game is not held[-1]:
            unfinished.add(game.unfinished_number)
    return sorted(finished)[-GAMES_KEPT:], sorted(unfinished)[-GAMES_KEPT:]


def keep_held(held: "list[AnyHeld]") -> None:
    """Writes the replaced games and lets go of them. The one on the table is kept if it is over."""
    number_and_list(held)
    while True:
        game, is_replaced = held[0], len(held) > 1
        between_slices()
        is_put_by = is_replaced and bool(game.history) and not game.is_finished
        if game.is_finished:
            _write(FINISHED_GAMES, game.number, game.saved_lines())
        elif is_put_by:
            _write(UNFINISHED_GAMES, game.unfinished_number, game.saved_lines())
        if not is_replaced:
            return
        _remove_stale_copies(game, is_put_by)
        held.pop(0)


def tidy_up(on_table: "Held") -> None:
    """Its win pushes out no older game yet, since that win may still be taken back."""
    _remove_stale_copies(on_table, False)
    for folder, spared in ((FINISHED_GAMES, on_table.number), (UNFINISHED_GAMES, 0)):
        _prune(folder, spared)


def _write(folder: str, number: int, lines: "Iterable[str]") -> None:
    files.make_folder(FOLDER)
    files.make_folder(folder)
    files.write_sealed(path_of(number, folder), "game", lines)


def _remove_stale_copies(game: "Held", is_put_by: bool) -> None:
    for is_stale, number, folder in (
        (not game.is_finished, game.number, FINISHED_GAMES),
        (not is_put_by, game.unfinished_number, UNFINISHED_GAMES),
        (game.resumed_from, game.resumed_from, UNFINISHED_GAMES),
    ):
        if is_stale:
            files.remove(path_of(number, folder))


def _prune(folder: str, spared: int) -> None:
    for old in [number for number in numbers(folder) if number != spared][:-GAMES_KEPT]:
        files.remove(path_of(old, folder))
