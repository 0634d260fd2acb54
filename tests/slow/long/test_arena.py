"""The arena with many matches, and with bots that fail, hang or start processes."""

import json
import re
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from seqboard import Game
from seqboard.bots.arena import workers
from support.bots import BOTS, assert_is_named, each_fault, faulty, kept_in
from support.docs import ROOT

pytestmark = pytest.mark.usefixtures("bots_folder")


def test_a_record_never_replaces_another_game(arena):
    arena("--bot first.py --against random --records kept")
    before = kept_in("kept")
    arena("--bot first.py --against random --records kept")
    assert kept_in("kept") == before
    Path("first.py").write_text(BOTS["last.py"])
    arena("--bot first.py --against random --records kept")
    assert (len(kept_in("kept")), kept_in("kept").items() >= before.items()) == (4, True)


def test_a_round_robin_ranks_the_bots_by_all_their_matches(arena):
    words = "--bot first.py asks.py --bot last.py --against random --games 4 --jobs 1 --json"
    results = json.loads(arena(words).out)
    pairs = {(match["challenger"], match["holder"]): match["share"] for match in results["matches"]}
    shares = pairs | {(holder, bot): 1 - share for (bot, holder), share in pairs.items()}
    assert (len(pairs), len(shares)) == (6, 12)
    bots = ("first.py", "asks.py", "last.py")
    totals = {bot: sum(s for pair, s in shares.items() if pair[0] == bot) / 3 for bot in bots}
    assert {row["bot"]: row["share"] for row in results["standings"]} == pytest.approx(totals)
    assert results["standings"][0]["bot"] == "asks.py"


def test_with_three_sides_each_bot_challenges_each(arena):
    lines = arena("--bot first.py asks.py --players 3").out.splitlines()
    names = [line.partition(":")[0] for line in lines[1:]]
    assert names[:2] == ["first.py against asks.py", "asks.py against first.py"]
    assert names[2:] == ["Over all their matches", "1. asks.py", "2. first.py"]


def test_a_match_repeats_whatever_the_bot_draws_and_remembers(arena, monkeypatch):
    monkeypatch.delenv("PYTHONHASHSEED", raising=False)
    Path("moody.py").write_text("""
import random, numpy
OWN = random.Random(random.random() + numpy.random.random())
def choose(view):
    drawn = OWN.randrange(99) + random.randrange(99) + numpy.random.randint(99)
    moves = list(set(view.legal_moves))
    return moves[(drawn + hash(view) + hash(view.sample().position())) % len(moves)]
""")
    for jobs in (1, 2):
        arena(f"--bot moody.py --against random --games 4 --jobs {jobs} --records {jobs}")
    assert kept_in("1") == kept_in("2")


@pytest.mark.parametrize(("name", "method"), [("bot.py", "spawn"), ("my.bot", "forkserver")])
def test_a_bot_can_hand_its_functions_to_processes_that_start_afresh(arena, name, method):
    Path("bots").mkdir()
    Path("bots/helper.py").write_text("def first(moves):\n    return moves[0]\n")
    Path("bots", name).write_text(f"""
import multiprocessing, random, helper
from concurrent.futures import ProcessPoolExecutor
DRAWN = random.random()
POOL = ProcessPoolExecutor(1, multiprocessing.get_context("{method}"))
def think(view):
    return DRAWN, view.sample(1).legal_moves()
def choose(view):
    drawn, moves = POOL.submit(think, view).result()
    assert drawn == DRAWN
    return POOL.submit(helper.first, moves).result()
""")
    assert ": 50.0% " in arena(f"--bot bots/{name} --against first.py").out


@pytest.mark.parametrize("hang", ["while True: pass", "sum(itertools.repeat(0))"])
def test_a_bot_that_hangs_is_named_by_default_too(arena, monkeypatch, hang):
    monkeypatch.setattr(workers, "USUAL_TIME_LIMIT", 0.2)
    Path("stuck.py").write_text(f"import itertools\ndef choose(view):\n    {hang}\n")
    out, err = arena("--bot stuck.py --against random --json", status=1)
    assert err.startswith("seqboard: stuck.py took over 0.2 s to move")
    game = Game.from_record(err.partition("from_record:")[2])
    assert str(game.view(1)) in err
    assert json.loads(out)["error"] in err


def test_one_late_answer_is_over_the_limit(arena):
    Path("late.py").write_text("""
import time
def choose(view):
    if view.move_count == 0:
        time.sleep(0.002)
    return view.legal_moves[0]
""")
    err = arena("--bot late.py --against random --rules first=1 --time-limit 0.001", status=1).err
    assert err.startswith("seqboard: late.py took over 0.001 s to move")
    assert "This was move 1:" in err


def test_the_processes_that_a_bot_starts_end_with_the_match(arena):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        Path("parent.py").write_text(f"""
import os, socket, time
def choose(view):
    line = socket.create_connection({listener.getsockname()})
    if os.fork():
        os._exit(3)
    line.recv(1)
""")
        err = arena("--bot parent.py --against random", status=1).err
        assert "status 3. Does parent.py end the process?" in err
        with listener.accept()[0] as line:
            line.settimeout(60)
            assert line.recv(1) == b""


def test_a_bot_that_hangs_ends_with_an_arena_that_is_killed():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        Path("stuck.py").write_text(f"""
import socket
def choose(view):
    socket.create_connection({listener.getsockname()}).recv(1)
""")
        words = ["-m", "seqboard", "arena", "--bot=stuck.py", "--against=random", "--games=2"]
        listener.settimeout(60)
        with subprocess.Popen([sys.executable, *words]) as run, listener.accept()[0] as line:
            run.kill()
            line.settimeout(60)
            assert line.recv(1) == b""


def test_the_example_bots_play(arena):
    examples = ROOT / "docs/scripts/examples"
    assert len((examples / "sampler.py").read_text().splitlines()) < 80
    for name in ("sampler.py", "longest_row.py"):
        Path(name).write_bytes((examples / name).read_bytes())
    results = json.loads(arena("--bot sampler.py --against longest_row.py --json").out)
    assert (results["matches"][0]["games"], results["error"]) == (2, None)


@each_fault
def test_a_fault_in_the_arena_gives_the_game_back(arena, answer, cause):
    err = arena(f"--bot lucky.py --against {faulty(answer)} --games 4 --jobs 1", status=1).err
    assert_is_named(err, cause)
    assert str(Game.from_record(err.partition("from_record:")[2]).view(2)) in err


def test_the_games_before_a_fault_are_scored(arena):
    late = "view.legal_moves[0] if view.hand != Game(seed=1, goal=1).view(view.seat).hand else 0"
    Path("bad.py").write_text(f"from seqboard import Game\ndef choose(view):\n    return {late}")
    out = arena("--bot bad.py --against lucky.py --games 4 --jobs 1", status=1).out
    assert re.search(r"in the 2 games finished: \d", out)


def test_a_bot_that_ends_its_process_is_named(arena):
    bot = faulty("__import__('os')._exit(0)")
    assert "Does bad.py end the process?" in arena(f"--bot {bot} --against 1", status=1).err
