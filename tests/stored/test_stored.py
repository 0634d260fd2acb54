"""What a release wrote or answered means the same today. See README.md."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from seqboard import cli
from seqboard.files import backup_file
from seqboard_sim.flash_files import Flash
from support.catalogues import CATALOGUES
from support.pico_w import NAME, PASSWORD, link_once_up
from support.player import hue
from support.restoring import restore

HERE = Path(__file__).parent
PINNED_ROWS = 6
CORNERS = (0, 9, 90, 99)


def each(*patterns):
    paths = sorted(path for pattern in patterns for path in HERE.glob(pattern))
    assert paths
    return pytest.mark.parametrize(
        "path", paths, ids=lambda path: path.relative_to(HERE).as_posix()
    )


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


def files_in(folder):
    paths = set(folder.rglob("*.txt")) - {folder / "replies.txt"}
    return {"/" + path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def check_opens_whole(board, replies_file):
    assert board.send("info")["set_aside"] == []
    for sorry in (catalogue["dialog.sorry"] for catalogue in CATALOGUES.values()):
        assert sorry not in board.text()
    requests, replies = dialogue(replies_file)
    assert requests
    for request, then in zip(requests, replies, strict=True):
        assert released_part(board.send(request), then) == then, request


@each("*/saves/*")
@pytest.mark.parametrize("line_end", [b"\n", b"\r\n"], ids=["LF", "CRLF"])
def test_saved_files_open_whole(path, make_board, line_end):
    files = {name: data.replace(b"\n", line_end) for name, data in files_in(path).items()}
    check_opens_whole(make_board(flash=Flash(files)), path / "replies.txt")


@each("*/wifi/*")
def test_a_pico_w_serves_again_with_its_networks_link_and_seats(path, make_board):
    board = make_board(flash=Flash(files_in(path)), pico_w=True)
    board.radio.add_network(NAME, PASSWORD)
    link_once_up(board)
    check_opens_whole(board, path / "replies.txt")


@each("*/backups/*.zip")
def test_a_backup_is_restored_whole(path, board):
    restore(board, backup_file.read(path))
    check_opens_whole(board, path.parents[1] / "saves" / path.stem / "replies.txt")


@each("*/records/*.txt")
def test_a_record_plays_to_the_same_state(path, capsys):
    assert cli.main(["replay", str(path), "--json"]) == 0
    then = json.loads(text_of(path.with_suffix(".json")))
    assert released_part(json.loads(capsys.readouterr().out), then) == then


def chips(leds):
    """The corners are left out, since they show whose turn it is."""
    coloured = {cell: hue(led) for cell, led in enumerate(leds) if max(led) > 2 * min(led)}
    return {cell: side for cell, side in coloured.items() if cell not in CORNERS}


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
            assert chips(now["leds"]) == chips(then["leds"])
        else:
            assert released_part(now, then) == then
