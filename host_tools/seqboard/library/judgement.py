"""The computer's opinion of one seat's view."""

import math

from seqboard.library.engine import Engine
from seqboard.library.sampled import SampledEngine
from seqboard.library.sight import Sight
from seqboard_fw.sequence import moves
from seqboard_fw.sequence.cards import CELL_COUNT
from seqboard_fw.sequence.computer import TOP_LEVEL, Thinker
from seqboard_fw.sequence.computer.network import Network
from seqboard_fw.sequence.computer.outlook import Outlook
from seqboard_fw.sequence.computer.position import Position
from seqboard_fw.sequence.view import View

_SCORE_OF_ONE = 1024  # the network gives log-odds in 1024ths
_GUESSES_AT_A_PARTNERS_HAND = 6


def choice(view: View, level: int, seed: int) -> int:
    thinker = Thinker()
    thinker.consider(view, level, seed)
    while not thinker.think():
        pass
    return thinker.move


def chance_to_win(view: Sight) -> float:
    """A drawn game is shared, as in the arena."""
    game, seat = SampledEngine(view, 0), view.seat - 1
    if not game.can_go_on():
        return 1 / view.sides if view.result in (None, "draw") else float(view.result == view.side)
    # The network rates a position as its viewer's side has just left it.
    if game.side_to_move() != game.options.side_of(seat):
        waiting = game.view(seat)
        waiting.turn = seat
        return _chance_after(waiting, moves.PASS)
    if game.turn == seat:
        return _chance_after_best_play(game)
    guesses = [SampledEngine(view, seed) for seed in range(_GUESSES_AT_A_PARTNERS_HAND)]
    return sum(map(_chance_after_best_play, guesses)) / len(guesses)


def _chance_after_best_play(game: Engine) -> float:
    view = game.view(game.turn)
    view.has_swapped = True  # so that the computer's choice is a play
    return _chance_after(view, choice(view, TOP_LEVEL, 0))


def _chance_after(view: View, move: int) -> float:
    outlook = Outlook()
    outlook.read(view)
    fives: list[int] = []
    if moves.kind_of(move) == moves.PLACE:
        cell = moves.cell_of(move)
        fives = moves.fives_of(move) or view.board.lock_choices(outlook.side, cell)[0]
    if len(fives) >= outlook.needs[outlook.side]:
        return 1.0
    position = Position(outlook)
    network = _network_over(position, outlook.sides)
    position.play(move, len(fives))
    for five in fives:
        position.lock(five)
    while not network.add_up_changes():
        pass
    return 1 / (1 + math.exp(-network.log_odds() / _SCORE_OF_ONE))


def _network_over(position: Position, sides: int) -> Network:
    position.hunches.reset()
    while not position.hunches.read_on():
        pass
    position.read_facts()
    for cell in range(CELL_COUNT):
        position.read_cell(cell)
    network = Network(position)
    network.reset(sides)
    while not network.add_up_present():
        pass
    return network
