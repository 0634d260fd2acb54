"""What the table asks before it takes a move back, or plays it again."""

from seqboard_fw.common.errors import Illegal
from seqboard_fw.common.language import say
from seqboard_fw.screens.app import App
from seqboard_fw.screens.phrases import move_sentence, moves_backwards
from seqboard_fw.sequence import moves
from seqboard_fw.ui.dialogs import Question


def undo_question(app: App) -> Question:
    """Back to before a person's last move: the computer would only make its own again."""
    game, names = app.session.current_game(), app.side_names
    for count, seat, move in moves_backwards(game):
        if moves.kind_of(move) == moves.PENALTY or not game.options.is_computer(seat):
            message = _about("dialog.take_back", move_sentence(game, seat, move, names), count)
            break
    else:
        raise Illegal("nothing_to_undo")
    return Question(app, "dialog.undo", message, lambda: app.session.undo(count))


def redo_question(app: App) -> Question:
    game, undone = app.session.current_game(), app.session.undone
    if not undone:
        raise Illegal("nothing_to_redo")
    move = move_sentence(game, game.turn, undone[-1][0], app.side_names)
    message = _about("dialog.play_again", move, len(undone[-1]))
    return Question(app, "menu.redo_move", message, app.session.redo)


def _about(key: str, move: str, count: int) -> str:
    return say(key) + "\n" + move + ("\n" + say("dialog.and_the_rest") if count > 1 else "")
