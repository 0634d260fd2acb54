"""What worked with the released commit gives the same now. See README.md."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from seqboard import cli
from seqboard_sim.flash_files import Flash
from support.player import hue

HERE = Path(__file__).parent
PINNED_ROWS = 6


def each(*patterns):
    paths = sorted(path for pattern in patterns for path in HERE.glob(pattern))
    assert paths
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.stem)


def text_of(path):
    return path.read_text(encoding="utf-8")


def released_part(now, then):
    """`now` without the keys that were added since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: released_part(now[key], then[key]) for key in then if key in now}
    return now


def dialogue(path):
    lines = text_of(path).splitlines()
    return [line.removeprefix("> ") for line in lines[::2]], list(map(json.loads, lines[1::2]))


def output_of(*words, **keywords):
    return subprocess.check_output(list(map(str, words)), encoding="utf-8", **keywords)


@each("*/transcripts/*.txt")
def test_a_transcript(path):
    requests, replies = dialogue(path)
    answers = output_of(sys.executable, "-m", "seqboard", "engine", input="\n".join(requests))
    for request, then, now in zip(requests, replies, answers.splitlines(), strict=True):
        assert released_part(json.loads(now), then) == then, request


@each("*/saves/*/replies.txt")
def test_saved_files_open_whole(path, make_board):
    path = path.parent
    files = {
        "/" + file.relative_to(path).as_posix(): file.read_bytes()
        for file in path.glob("data/**/*.txt")
    }
    board = make_board(flash=Flash(files))
    assert "Sorry" not in board.text()
    for request, then in zip(*dialogue(path / "replies.txt"), strict=True):
        assert released_part(board.send(request), then) == then, request


def chips(leds):
    return {cell: hue(led) for cell, led in enumerate(leds) if max(led) > 2 * min(led)}


@each("*/scripts/*.txt")
def test_a_script(path, capsys):
    assert cli.main(["sim", "--headless", "--seed", "1", "--script", str(path)]) == 0
    printed, pinned = capsys.readouterr().out, text_of(path.with_suffix(".out"))
    for lines in zip(printed.splitlines(), pinned.splitlines(), strict=True):
        now, then = map(json.loads, lines)
        if "screen" in then:
            for row, line in enumerate(then["screen"][:PINNED_ROWS]):
                assert now["screen"][row].startswith(line), now["screen"]
        elif "leds" in then:
            assert chips(now["leds"]).items() >= chips(then["leds"]).items()
        else:
            assert released_part(now, then) == then
