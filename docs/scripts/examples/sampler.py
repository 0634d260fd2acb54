"""A bot that plays where sequences are likely to come. It knows no tactic but one: take a five.

It deals the unseen cards at random, plays that game out at random, and notes the cells of the
sequences that were made. After many such games, a cell that was often in one is worth having,
whichever side made it.
"""

from collections import Counter

from seqboard import Move, View

SAMPLES = 40
OTHERS_WEIGHT = 0.7  # blocking is worth a little less than building
JACK_COST = 0.15 * SAMPLES  # a jack is kept for a cell that is much better than the rest


def cells_of(five: str) -> list[str]:
    (column, row), (last_column, last_row) = [(ord(c[0]), int(c[1:])) for c in five.split("-")]
    across, down = (last_column - column) // 4, (last_row - row) // 4
    return [f"{chr(column + across * step)}{row + down * step}" for step in range(5)]


def count_sequences(view: View) -> tuple[Counter[str | None], Counter[str | None]]:
    """How often each cell was in a new sequence of our side, and of another."""
    ours: Counter[str | None] = Counter()
    theirs: Counter[str | None] = Counter()
    for _ in range(SAMPLES):
        game = view.sample()
        game.playout()
        for side, fives in game.state()["sequences"].items():
            for five in fives[len(view.sequences[side]) :]:
                (ours if side == view.side else theirs).update(cells_of(five))
    return ours, theirs


def makes_a_sequence(view: View, move: Move) -> bool:
    game = view.sample()
    game.play(move)
    return game.view(view.seat).sequences != view.sequences


def choose(view: View) -> Move:
    for move in view.legal_moves:
        if move.kind == "swap":  # it costs no turn
            return move
    ours, theirs = count_sequences(view)

    def worth(move: Move) -> float:
        cost = JACK_COST if str(move).startswith("J") else 0
        if move.cell and view.chip_on(move.cell) == view.side:
            return -SAMPLES
        if move.kind == "lift":
            return OTHERS_WEIGHT * theirs[move.cell] - cost
        bonus = SAMPLES if ours[move.cell] and makes_a_sequence(view, move) else 0
        return ours[move.cell] + OTHERS_WEIGHT * theirs[move.cell] + bonus - cost

    return max(view.legal_moves, key=worth)
