"""The computer opponent. See docs/computer.md."""

# Each before those that import it, so that no import nests on the Pico's small stack.
from seqboard_fw.sequence.computer import outlook, hunches, position, weights, network, tactics  # noqa: F401, I001
from seqboard_fw.sequence.computer.thinker import TOP_LEVEL, Thinker

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from seqboard_fw.sequence.game import Game

__all__ = ["TOP_LEVEL", "Thinker", "card_to_give_up", "choose", "describe_reason"]


def choose(
    game: "Game", level: int, seed: int, between_slices: "Callable[[], None] | None" = None
) -> int:
    """Thinks to the end at once, with a `Thinker` of its own."""
    thinker = Thinker()
    thinker.start(game, level, seed)
    while not thinker.think():
        if between_slices:
            between_slices()
    return thinker.move


# No move needs `advice`, so it is loaded only for a hint or a penalty.


def describe_reason(thinker: Thinker, side_names: tuple[str, ...]) -> str:
    from seqboard_fw.sequence.computer.advice import describe_reason as describe

    return describe(thinker, side_names)


def card_to_give_up(game: "Game", seat: int) -> int:
    from seqboard_fw.sequence.computer.advice import card_to_give_up as least_useful

    return least_useful(game, seat)
