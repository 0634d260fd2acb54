"""Carries the phones' requests to a board, real or simulated. The board makes every reply."""
