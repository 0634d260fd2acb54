"""What anyone at the table may see: the chips, the last move, the score."""

from seqboard_fw.sequence import moves
from seqboard_fw.sequence.board import CORNER, LOCKED
from seqboard_fw.sequence.rules import Rules
from seqboard_fw.ui import lights as ink
from seqboard_fw.ui.lights import Lights
from seqboard_fw.ui.text import WIDTH

_INK_OF = bytearray(LOCKED + 3)  # by what a cell holds
_INK_OF[:3] = bytes([ink.STEADY | side for side in range(3)])
_INK_OF[LOCKED:] = bytes([ink.BRIGHT | side for side in range(3)])
_INK_OF[CORNER] = ink.SOFT | ink.WHITE
_NO_TURNS = (moves.SWAP, moves.PENALTY, moves.DRAW)


def paint_chips(game: Rules, lights: Lights) -> None:
    lights.fill_by(game.board.cells, _INK_OF)


def paint_last_move(game: Rules, lights: Lights) -> None:
    move = _latest_turn(game.history)
    kind, cell = moves.kind_of(move), moves.cell_of(move)
    if kind == moves.PLACE:
        style = ink.BRIGHT_BREATHING if game.board.is_locked(cell) else ink.BREATHING
        lights.inks[cell] = style | game.board.holder(cell)
    elif kind == moves.LIFT:
        lights.inks[cell] = ink.FAINT_BREATHING | ink.AMBER


def _latest_turn(history: list[int]) -> int:
    for index in range(len(history) - 1, -1, -1):
        if moves.kind_of(history[index]) not in _NO_TURNS:
            return history[index]
    return moves.PASS


def score_line(game: Rules, side_names: tuple[str, ...]) -> str:
    """Long names take a narrower gap, and then are cut short."""
    names, fives, goal = side_names, game.board.sequences, game.options.goal
    if game.options.sides == 2:
        gap = "   " if len(names[0]) + len(names[1]) <= 10 else "  "
        line = f"{names[0]} {len(fives[0])}/{goal}{gap}{names[1]} {len(fives[1])}/{goal}"
    else:
        line = f"{names[0]} {len(fives[0])} {names[1]} {len(fives[1])} {names[2]} {len(fives[2])}"
    if len(line) <= WIDTH:
        return line
    return score_line(game, tuple([name[:3] + "." for name in names]))
