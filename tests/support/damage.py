"""A sample of each saved file, and a way to damage one."""

from pathlib import Path

FIXTURES = Path(__file__).parents[1] / "stored/ca603f1/saves/every_format/data"


def fixture_files():
    paths = [path for path in FIXTURES.rglob("*") if path.is_file()]
    return {f"/data/{path.relative_to(FIXTURES).as_posix()}": path.read_bytes() for path in paths}


def flipped(data, at):
    return data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :]
