"""Matches between bots, the computer's levels and random play."""
