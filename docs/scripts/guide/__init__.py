"""Makes the one-page guides from docs/guide/*.txt. `make guides` runs it."""
