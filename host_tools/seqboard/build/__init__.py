"""Turns the firmware's source into the files for a board. Start with `linker`."""
