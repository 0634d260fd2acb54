"""What worked with the released commit gives the same now. See README.md."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from seqboard import bundle, cli, emulation, unix_micropython
from seqboard_sim.emulator.repl import Repl
from seqboard_sim.flash import Flash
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


@each("transcripts/*.txt")
def test_a_transcript(path):
    requests, replies = dialogue(path)
    answers = output_of(sys.executable, "-m", "seqboard", "engine", input="\n".join(requests))
    for request, then, now in zip(requests, replies, answers.splitlines(), strict=True):
        assert released_part(json.loads(now), then) == then, request


@each("saves/*")
def test_saved_files_open_whole(path, make_board):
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


@each("scripts/*.txt")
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


@each("programs/pc/*.py", "programs/anywhere/*.py")
def test_a_program_on_the_pc(path, tmp_path):
    run = "import runpy, seqboard, sys; runpy.run_path(sys.argv[1])"
    printed = output_of(sys.executable, "-X", "utf8", "-c", run, path, cwd=tmp_path)
    assert printed == text_of(path.with_suffix(".out"))


@each("programs/anywhere/*.py")
def test_a_program_on_micropython(path):
    if unix_micropython.find() is None:
        pytest.skip(unix_micropython.HOW_TO_GET)
    words, environment = unix_micropython.command(path, heap_kb=None)
    assert output_of(*words, env=environment) == text_of(path.with_suffix(".out"))


@each("programs/board/*.py", "programs/anywhere/own_screen.py")
def test_a_program_on_the_emulated_pico(path):
    if (image := emulation.usual_image()) is None:
        pytest.skip(emulation.HOW_TO_GET)
    files = bundle.compiled(bundle.sources())
    del files[bundle.MAIN]
    repl = Repl(emulation.new_board(image, files, "kit").pico)
    assert repl.exec(text_of(path)) == text_of(path.with_suffix(".out"))


@each("programs/board/*.py", "programs/anywhere/*.py")
def test_a_program_on_the_frozen_image(path, frozen_uf2):
    repl = Repl(emulation.new_board(frozen_uf2, {bundle.MAIN: b""}, "kit").pico)
    assert repl.exec(text_of(path), within_ms=120_000) == text_of(path.with_suffix(".out"))


def test_every_public_name_is_kept_with_its_arguments():
    assert output_of(sys.executable, HERE / "list_missing_names.py", HERE / "names.txt") == ""


def test_a_lost_name_or_argument_would_be_noticed(tmp_path):
    lost = ["gone", "Rng.below(most)", "Rng.below()", "Rng.below(limit=)"]
    (tmp_path / "names.txt").write_text("common.rng Rng.below(limit) " + " ".join(lost))
    printed = output_of(sys.executable, HERE / "list_missing_names.py", tmp_path / "names.txt")
    assert printed.split()[1::2] == lost
