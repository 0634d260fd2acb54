"""The requests that play a game of Sequence, and look at it."""

from seqboard_fw.common.errors import Malformed
from seqboard_fw.common.words import expect_nothing, first_word, number, quoted
from seqboard_fw.protocol.states import game_state, move_names, view_state
from seqboard_fw.sequence.board import SIDE_LETTERS
from seqboard_fw.sequence.game import DRAWN, Game
from seqboard_fw.sequence.options import Options
from seqboard_fw.sequence.read_notation import read_cell, read_move
from seqboard_fw.session.score import LEVELS, Score
from seqboard_fw.session.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from seqboard_fw.protocol.json_parts import Reply


def new(session: Session, rest: str) -> None:
    session.new_game(rest)


def state(session: Session, rest: str) -> "Reply":
    expect_nothing(rest)
    return game_state(session.current_game())


def view(session: Session, rest: str) -> "Reply":
    return view_state(session.current_game().view(_read_seat(session, rest)))


def legal(session: Session, rest: str) -> "Reply":
    expect_nothing(rest)
    return {"moves": move_names(session.current_game().legal_moves())}


def play(session: Session, rest: str) -> None:
    move, is_named, seat = rest.partition(" seat=")
    session.play(read_move(move), _read_seat(session, seat.strip()) if is_named else None)


def undo(session: Session, rest: str) -> None:
    expect_nothing(rest)
    session.undo()


def redo(session: Session, rest: str) -> None:
    expect_nothing(rest)
    session.redo()


def correct(session: Session, rest: str) -> None:
    origin, target = first_word(rest)
    if not target:
        raise Malformed("two_cells_needed")
    session.correct(read_cell(origin), read_cell(target))


def score(session: Session, rest: str) -> "Reply":
    if rest not in ("", "reset"):
        raise Malformed("only_reset", text=quoted(rest))
    if rest and session.game:
        session.reset_score()
    game = session.game or Game(Options(""))
    counted = Score(game)
    games = counted.games()
    return {
        "wins": dict(zip(SIDE_LETTERS, games[: game.options.sides])),
        "drawn": games[DRAWN],
        "levels": {
            str(level): dict(zip(("won", "lost", "drawn"), counted.record(level)))
            for level in range(1, LEVELS + 1)
        },
    }


def _read_seat(session: Session, text: str) -> int:
    return number("the seat", text, 1, session.current_game().options.players) - 1
