"""For newcomers: the help pages and the guided game."""
