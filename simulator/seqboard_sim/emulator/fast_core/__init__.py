"""Runs the chip's ordinary instructions in C, and leaves every other one to rp2040py."""
