"""Last Will's player-order board."""
