"""Seeds the generators that a bot may use without making one of its own."""

import importlib.util
import random

SEED_OF_LOADING = "loading"


def seed_chance(seed: str | None) -> None:
    """With None, they become unpredictable again."""
    random.seed(seed)
    if importlib.util.find_spec("numpy"):  # now, since the bot may draw as soon as it has it
        import numpy

        numpy.random.seed(random.Random(seed).getrandbits(32))  # `random` goes on as without numpy
