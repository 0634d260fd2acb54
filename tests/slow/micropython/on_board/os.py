"""The port's own `os`, with the same random bytes in every run."""

from uos import *  # noqa: F403

from seqboard_fw.common.rng import Rng

_rng = Rng(1)


def urandom(count):
    return bytes([_rng.below(256) for _ in range(count)])
