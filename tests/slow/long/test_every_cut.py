"""The power is cut at every write of an evening, and a bit is changed in every byte of a game."""

import random
import re

import pytest

from seqboard_sim.flash_files import Flash
from support.damage import fixture_files, flipped
from support.player import state

APOLOGIES = "Sorry|Bohužel"
WIN = ["new cards=real first=1 goal=1 b=b1,c1,d1", "play @e1"]


def everything(board):
    """The state, and the record, which is the undo history."""
    requests = ("state", "record current", "lastwill state", "config", "score")
    return [board.send(line) for line in requests]


def requests_of_an_evening(board):
    chance = random.Random(1)
    yield from ["config sound=off", "config language=cs", "new players=3 seed=5 draw=manual goal=1"]
    yield from ["lastwill new players=4", "lastwill clock 2", "lastwill next"]
    while state(board)["result"] is None:
        moves = board.send("legal")["moves"]
        yield "play " + ("draw" if "draw" in moves else board.send("go level=2")["move"])
        if chance.random() < 0.1:
            yield "undo"
    yield from [
        "config language=en",
        "undo",
        "redo",
        "score reset",
        "undo",
        "lastwill end",
        *WIN,
        WIN[0],
    ]
    yield from ["play @e2", "play @c3", "play @d7", "correct e2 f1", "new seed=6"]


def test_a_power_cut_at_any_write_loses_at_most_the_move_in_progress(board, make_board):
    snapshots, cuts = [], 0
    board.flash.on_change = lambda: snapshots.append(dict(board.flash.files))
    after = everything(board)
    for request in requests_of_an_evening(board):
        assert board.send(request)["ok"]
        before, after = after, everything(board)
        assert snapshots, f"{request} was not saved"
        for files, is_last in [(files, files is snapshots[-1]) for files in snapshots]:
            rebooted = make_board(flash=Flash(files))
            assert everything(rebooted) in ([after] if is_last else [before, after]), request
            assert not re.search(APOLOGIES, rebooted.text())
            # It must also save properly from there.
            has_moves = len(rebooted.send("record current").get("lines", [])) > 1
            assert rebooted.send("undo")["ok"] == has_moves
            if has_moves:
                undone = state(rebooted)
                rebooted.power_cycle()
                assert state(rebooted) == undone
            rebooted.close()
        cuts += len(snapshots)
        snapshots.clear()
    print(f"{cuts} power cuts")
    assert cuts > 80
    kept = board.send("games")
    assert (kept["games"], kept["unfinished"]) == ([1], [1001, 1002])  # the first win was undone


@pytest.mark.parametrize("name", ["game.txt", "journal.txt"])
def test_no_changed_bit_goes_unnoticed(make_board, name):
    files = fixture_files()
    whole = everything(make_board(flash=Flash(files)))
    for at in range(len(files[f"/data/{name}"])):
        board = make_board(
            flash=Flash(files | {f"/data/{name}": flipped(files[f"/data/{name}"], at)})
        )
        assert "Sorry" in board.text() or everything(board) == whole, at
        board.close()
