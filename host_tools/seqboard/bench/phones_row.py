"""The `phones` row: the loop's steps while twelve phones poll a Pico W's server and play."""

from seqboard.bench import samples
from seqboard.bench.targets import Emulator

TABLE = "players=12 sides=3"
MOVES_BEFORE = 36
MOVES_MEASURED = 12  # one from each phone


def longest_steps(emulator: Emulator) -> list[tuple[str, float]]:
    """In milliseconds. `on_board/phones.py` says what stands in for the sockets."""
    board = emulator.idle_board(data=samples.saved(samples.random_game(TABLE, MOVES_BEFORE)))
    found = emulator.measure_on(board, "phones", MOVES_MEASURED)
    return [
        ("Longest step with twelve phones", found["step"]),
        ("Longest step that answers a phone", found["answer"]),
        ("Median step that answers a phone", found["usual"]),
        ("Longest slice of a QR code", found["qr_code"]),
    ]
