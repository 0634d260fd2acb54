"""What keeps the board going: the loop, the guard, the pads, and the loading of code."""
