"""The request for the computer's move."""

from seqboard_fw.common.rng import SEED_LIMIT
from seqboard_fw.common.words import number, pairs
from seqboard_fw.sequence.computer import TOP_LEVEL, choose
from seqboard_fw.sequence.moves import PASS
from seqboard_fw.sequence.write_notation import move_name
from seqboard_fw.session.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from seqboard_fw.protocol.json_parts import Reply


def go(session: Session, rest: str) -> "Reply":
    given = pairs(rest, ("level", "seed"))
    level = number("level", given.get("level", str(TOP_LEVEL)), 1, TOP_LEVEL)
    seed = number("seed", given.get("seed", "0"), 0, SEED_LIMIT)
    game = session.current_game()
    if not game.can_go_on():
        game.check(game.turn, PASS)  # raises, with the reason
    return {"move": move_name(choose(game, level, seed))}
