"""The score over the games in a row at one table, and the record against the computer.

Both count the earlier games, and then add the game on the table if it is over. So they follow undo.
The earlier games' part is that game's `note`, so the two reach the flash in one write:

    games=1,0,0,0     won by blue, green and red, and drawn
    levels=0,0,0,...  for each of the computer's levels, the games that people won, lost and drew
    level=2           the level that this game ended against, or 0
    counts=1          0 once the score has been reset since this game ended
"""

from micropython import const

from seqboard_fw.common.errors import Refusal
from seqboard_fw.common.words import number, pairs, parts
from seqboard_fw.sequence.game import DRAWN, Game
from seqboard_fw.sequence.options import Options

LEVELS = const(4)

_OUTCOMES = const(3)  # won, lost, drawn
_MOST = const(99_999)
_NONE_YET = "games=0,0,0,0 levels=0,0,0,0,0,0,0,0,0,0,0,0"


def note_end(game: Game, level: int) -> None:
    """The game has just ended, with the computer at that level."""
    earlier = game.note.partition(" level=")[0] or _NONE_YET
    game.note = f"{earlier} level={0 if _peoples_side(game.options) is None else level} counts=1"


def games_won(game: Game) -> list[int]:
    """By each of its sides."""
    return Score(game).games()[: game.options.sides]


class Score:
    def __init__(self, game: Game) -> None:
        self._game = game
        try:
            self._read(game.note)
        except Refusal:  # a score is not worth setting a game aside for
            self._read("")

    def _read(self, note: str) -> None:
        given = pairs(note, ("games", "levels", "level", "counts"))
        self._games = _counts(given.get("games", ""), DRAWN + 1)
        self._levels = _counts(given.get("levels", ""), LEVELS * _OUTCOMES)
        self._level = number("level", given.get("level", "0"), 0, LEVELS)
        self._counts = given.get("counts") != "0"

    def _write(self) -> None:
        games, levels = _listed(self._games), _listed(self._levels)
        counts = int(self._counts)
        self._game.note = f"games={games} levels={levels} level={self._level} counts={counts}"

    def games(self) -> list[int]:
        """Those won by each of the three sides, and then the drawn ones."""
        games, result = self._games[:], self._game.result
        if result is not None and self._counts:
            games[result] = min(games[result] + 1, _MOST)
        return games

    def record(self, level: int) -> list[int]:
        """The games that people have won, lost and drawn against that level."""
        return self._with_this_game(self._levels, 1)[_OUTCOMES * (level - 1) : _OUTCOMES * level]

    def reset(self) -> None:
        """The record against the computer stays."""
        self._games, self._counts = [0] * len(self._games), False
        self._write()

    def take_over_from(self, replaced: Game) -> None:
        """A game from the archive that was played at another table keeps its own score.

        One that is over has been counted already, and is not counted again.
        """
        game, earlier = self._game, Score(replaced)
        self._levels = self._with_this_game(earlier._with_this_game(earlier._levels, 1), -1)
        if _seating(game.options) == _seating(replaced.options):
            self._games = earlier.games()
            if game.result is not None and game.history:
                self._counts = self._games[game.result] > 0
                self._games[game.result] -= self._counts
        if game.note or any(self._games + self._levels) or not self._counts:
            self._write()

    def _with_this_game(self, levels: list[int], change: int) -> list[int]:
        levels, result = levels[:], self._game.result
        if result is not None and self._level:
            outcome = 2 if result == DRAWN else int(result != _peoples_side(self._game.options))
            place = _OUTCOMES * (self._level - 1) + outcome
            levels[place] = min(max(levels[place] + change, 0), _MOST)
        return levels


def _seating(options: Options) -> tuple[int, int, int]:
    return options.players, options.sides, options.computers


def _peoples_side(options: Options) -> int | None:
    """The side that has all the people, if one has."""
    seats = range(options.players)
    sides = {options.side_of(seat) for seat in seats if not options.is_computer(seat)}
    return sides.pop() if len(sides) == 1 else None


def _counts(text: str, length: int) -> list[int]:
    counts = [0] * length
    for index, item in zip(range(length), parts(text)):
        counts[index] = number("a count", item, 0, _MOST)
    return counts


def _listed(counts: list[int]) -> str:
    return ",".join([str(count) for count in counts])
