"""Plays its share of an arena's deals, on CPython or on unix MicroPython.

Arguments: the keys of a `new` line, two levels, and the start, stop and step of the seeds.
It prints one line a deal: the challenger's wins, and the drawn games.
"""

import sys

from seqboard_fw.sequence.computer import Thinker
from seqboard_fw.sequence.game import DRAWN, Game
from seqboard_fw.sequence.options import Options

THINKER = Thinker()


def thinking_seed(deal_seed: int, move_count: int) -> int:
    """Another for each move of each deal, since no game has 4,096 moves."""
    return 4096 * deal_seed + move_count


def play(options: Options, challenging_side: int, challenger: int, holder: int) -> int:
    """Returns the side that won, or DRAWN."""
    game = Game(options)
    while game.can_go_on():
        level = challenger if game.side_to_move() == challenging_side else holder
        THINKER.start(game, level, thinking_seed(options.seed, len(game.history)))
        while not THINKER.think():
            pass
        game.play(THINKER.move)
    return DRAWN if game.result is None else game.result


def main(table: str, *numbers: str) -> None:
    challenger, holder, start, stop, step = map(int, numbers)
    for seed in range(start, stop, step):
        options = Options(table, seed)
        results = [play(options, side, challenger, holder) for side in range(options.sides)]
        print(sum([winner == side for side, winner in enumerate(results)]), results.count(DRAWN))
        sys.stdout.flush()


if __name__ == "__main__":
    main(*sys.argv[1:])
