"""Measures of the printed parts."""

from case.solids import discs, prism

NOTHING = 0.001  # mm³
PLUG = (10.6, 7.5)  # a stout micro-USB plug's body, wide and high


def overlap(one, other):
    return (one ^ other).volume()


def screw_fits(solid, at, top, length):
    """An M3 screw's core passes, and its thread has plastic to bite on all round."""
    core, thread = (prism(discs([at], size), top - length, top) for size in (2.5, 3))
    bite = prism(discs([at], 3) - discs([at], 2.6), top - length, top).volume()
    return overlap(solid, core) < NOTHING and overlap(solid, thread) > 0.99 * bite
