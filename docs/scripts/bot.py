"""Draws docs/images/bot.png: the bot of docs/programming.md, as green, some way into a game."""

import re
from pathlib import Path
from typing import Any

from seqboard import Game, SimulatedBoard

DOCS = Path(__file__).parents[1]
SEED = 1
ROUNDS = 16


def main() -> None:
    page = (DOCS / "programming.md").read_text(encoding="utf-8")
    (source,) = re.findall(r"^# neighbour\.py\n(.*?)^```", page, re.S | re.M)
    bot: dict[str, Any] = {}
    exec(source, bot)
    game = Game(players=2, seed=SEED, first=1, computer=2)
    while len(game.history) < 2 * ROUNDS or game.turn != 1:
        game.play(game.suggest(level=1) if game.turn == 1 else bot["choose"](game.view(2)))
    start, *moves = game.record().splitlines()
    with SimulatedBoard() as board:
        for request in [start, *(f"play {move}" for move in moves)]:
            if not (reply := board.send(request))["ok"]:
                raise SystemExit(f"{request}: {reply['error']}")
        board.wait(4000)
        board.screenshot(DOCS / "images" / "bot.png")


if __name__ == "__main__":
    main()
