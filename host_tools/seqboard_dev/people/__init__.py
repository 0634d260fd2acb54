"""A seeded model of people at the board, for scoring how the firmware reads its pads."""
