"""Trains the computer's network by self-play. Run it with `python -m seqboard_dev.tuning`."""
