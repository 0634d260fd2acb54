"""What opens over a game: its menu, its questions, and the pages that look back."""
