"""Hands on the players' phones: one handler, whichever way its requests arrive."""
