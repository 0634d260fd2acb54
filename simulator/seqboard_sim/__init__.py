"""The simulator: the unchanged firmware on models of the board's chips."""

import seqboard_base  # noqa: F401  (which makes the firmware importable)
