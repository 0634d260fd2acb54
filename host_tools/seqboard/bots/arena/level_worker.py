"""Plays some deals between two levels, on CPython or on unix MicroPython.

`workers` describes its argument and what it prints.
"""

import json
import sys

from seqboard_fw.sequence import computer
from seqboard_fw.sequence.board import SIDE_LETTERS
from seqboard_fw.sequence.game import DRAWN, Game
from seqboard_fw.sequence.moves import DRAW
from seqboard_fw.sequence.options import Options
from seqboard_fw.sequence.write_notation import record_lines

THINKER = computer.Thinker()


def thinking_seed(deal_seed: int, move_count: int) -> int:
    """Another for each move of each deal, since no game has 4,096 moves."""
    return 4096 * deal_seed + move_count


def play(options: Options, challenging_side: int, challenger: int, holder: int) -> Game:
    game = Game(options)
    while game.can_go_on():
        if game.may_draw is not None:
            game.play(DRAW)
            continue
        level = challenger if game.side_to_move() == challenging_side else holder
        THINKER.start(game, level, thinking_seed(options.seed, len(game.history)))
        while not THINKER.think():
            pass
        game.play(THINKER.move)
    return game


def result_of(game: Game) -> str:
    return "draw" if game.result is None or game.result == DRAWN else SIDE_LETTERS[game.result]


def main(argument: str) -> None:
    order = json.loads(argument)
    challenger, holder = [entrant["level"] for entrant in order["entrants"]]
    for start, stop, step in order["batches"]:
        for seed in range(start, stop, step):
            options = Options(order["table"], seed)
            games = [play(options, side, challenger, holder) for side in range(options.sides)]
            results = [result_of(game) for game in games]
            records = ["\n".join(record_lines(game)) + "\n" for game in games]
            print(json.dumps({"seed": seed, "results": results, "records": records}))
            sys.stdout.flush()
    print(json.dumps({"fault": None}))


if __name__ == "__main__":
    main(sys.argv[1])
