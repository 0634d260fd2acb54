"""Scores a firmware against modelled people: touches taken, and accidents that change something."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from seqboard_base.firmware_path import FIRMWARE
from seqboard_dev.people import accidents, deliberate, score


def main(words: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m seqboard_dev.people", description=__doc__)
    parser.add_argument("--touches", type=int, default=10_000, help="deliberate ones")
    parser.add_argument("--accidents", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--firmware", type=Path, default=FIRMWARE, help="a folder with a main.py")
    given = parser.parse_args(words)
    if not (given.firmware / "main.py").is_file():
        parser.error(f"{given.firmware} has no main.py")
    touches = score.of_touches(given.touches, given.seed, given.firmware)
    _print("Deliberate touches", "Missed", touches, deliberate.KINDS)
    mishaps = score.of_accidents(given.accidents, given.seed, given.firmware)
    _print("Accidents", "Harmful", mishaps, accidents.KINDS)


def _print(title: str, failure: str, found: score.Score, kinds: score.Kinds) -> None:
    if not found.tried:
        return
    print(f"{title:36}{'Tried':>8}{failure:>8}")
    for name in kinds:
        print(f"  {name:34}{found.tried[name]:8}{found.wrong[name]:8}")
    print(f"  {'all':34}{found.tried.total():8}{found.wrong.total():8}", flush=True)


if __name__ == "__main__":
    main()
