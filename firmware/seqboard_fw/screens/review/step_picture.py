"""One step of a game that is played back, as the board and `seqboard replay` both show it."""

from seqboard_fw.common.language import say
from seqboard_fw.screens import phrases
from seqboard_fw.screens.pictures import board_picture
from seqboard_fw.sequence import moves
from seqboard_fw.sequence.cards import FACE, NO_CARD, cell_name, is_jack
from seqboard_fw.sequence.write_notation import five_name
from seqboard_fw.ui import lights as ink

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from seqboard_fw.sequence.rules import Rules
    from seqboard_fw.sequence.turning_point import TurningPoint
    from seqboard_fw.ui.lights import Lights
    from seqboard_fw.ui.text import Text


def paint_choice(game: "Rules", turning: "TurningPoint | None", lights: "Lights") -> None:
    """On the turning move, lights the cell that the computer would have played on."""
    if turning is None or turning.number != game.move_count():
        return
    cell = moves.cell_of(turning.choice)
    if not moves.has_cell(turning.choice) or cell == moves.cell_of(turning.played):
        return
    if game.board.has_chip(cell):
        lights.inks[cell] = ink.FLASHING | game.board.holder(cell)
    else:
        lights.inks[cell] = ink.BREATHING | ink.WHITE


def write_step(
    game: "Rules",
    count: int,
    turning: "TurningPoint | None",
    side_names: tuple[str, ...],
    text: "Text",
) -> None:
    """All but the last row. `count` is the number of moves in the whole game."""
    text.title(say("review.heading", number=game.move_count(), count=count))
    text.write(1, board_picture.score_line(game, side_names))
    text.write(3, phrases.last_move_sentence(game, side_names))
    if turning and turning.number == game.move_count():
        text.write(2, say("review.turned_here"), True)
        text.paragraph(4, 6, choice_sentence(turning, phrases.card_sign))
        return
    if game.result is None:
        player = phrases.seat_words(game.options, game.turn, side_names)
        text.write(5, say("review.is_next", player=player))
    else:
        text.write(5, phrases.result_words(game, side_names))
    if turning:
        text.write(6, say("review.turned_at", number=turning.number))


def choice_sentence(turning: "TurningPoint", name_card: "Callable[[int], str]") -> str:
    """Fits three lines of the display."""
    played, choice = turning.played, turning.choice
    if not moves.has_cell(choice):
        return say("review.would_pass")
    card, cell = moves.card_of(choice), moves.cell_of(choice)
    if cell == moves.cell_of(played) and is_jack(card) == is_jack(moves.card_of(played)):
        others = [five for five in moves.fives_of(choice) if five not in moves.fives_of(played)]
        if others:
            return say("review.would_lock", name=five_name(others[0]))
        return say("review.would_agree")
    key = "review.would_play" if turning.knows_hand else "review.would_play_any"
    if moves.kind_of(choice) == moves.LIFT:
        key = "review.would_lift"
    shown = FACE[cell] if card == NO_CARD else card
    return say(key, card=name_card(shown), cell=cell_name(cell))
