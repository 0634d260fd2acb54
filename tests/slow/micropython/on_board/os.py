"""The port's own `os`, with the same random bytes in every run."""

import random

from uos import *  # noqa: F403

random.seed(1)


def urandom(count):
    return bytes([random.getrandbits(8) for _ in range(count)])
