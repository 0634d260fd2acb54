"""A game of Sequence as it is played."""
