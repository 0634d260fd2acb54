"""The requests that start a game of Sequence, and count those that are over."""

from seqboard_fw.common.errors import Malformed
from seqboard_fw.common.words import quoted
from seqboard_fw.sequence.board import SIDE_LETTERS
from seqboard_fw.sequence.game import DRAWN, Game
from seqboard_fw.sequence.options import Options
from seqboard_fw.session.score import LEVELS, Score
from seqboard_fw.session.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from seqboard_fw.protocol.json_parts import Reply


def new(session: Session, rest: str) -> None:
    session.new_game(rest)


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
