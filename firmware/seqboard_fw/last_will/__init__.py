"""The player-order rules of Last Will. Pure."""
