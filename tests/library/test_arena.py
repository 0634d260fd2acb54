import json
import random
import re
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from seqboard import Game
from seqboard.bots.arena import workers
from seqboard.bots.arena.match import score
from seqboard.bots.chance import seed_chance
from seqboard.cli import main
from support.docs import ROOT

BOTS = {
    "first.py": "def choose(view):\n    return view.legal_moves[0]\n",
    "last.py": "def choose(view):\n    return view.legal_moves[-1]\n",
    "asks.py": "def choose(view):\n    return view.suggest(level=1)\n",
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, source in BOTS.items():
        Path(name).write_text(source)


@pytest.fixture
def arena(capfd):
    def run(words, status=0):
        assert main(["arena", "--goal=1", "--games=2", "--cpython", *words.split()]) == status
        return capfd.readouterr()

    return run


def kept_in(folder):
    return {path.name: path.read_text() for path in Path(folder).iterdir()}


def test_paired_deals_leave_a_level_exactly_even_with_itself(arena):
    heading, line = arena("--levels 1 1 --players 3 --games 5").out.splitlines()
    assert "6 games" in heading
    assert ": 33.3% " in line


def test_the_interval():
    assert score([0.0, 1.0] * 199) == pytest.approx((0.5, 0.451, 0.549), abs=0.001)
    assert score([1.0] * 3).low < 0.5


@pytest.mark.parametrize(
    "words",
    ["--games 0", "--games many", "--levels 5 1", "--players 5", "--against 5"]
    + [f"--time-limit={seconds}" for seconds in ("0", "-1", "nan", "2s")],
)
def test_wrong_usage(words):
    with pytest.raises(SystemExit, match="2"):
        main(["arena", *words.split()])


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--players 4 --sides 3", "cannot form 3 equal sides"),
        ("--against random", "Give --bot FILE too"),
        ("--bot first.py last.py ./first.py", "first.py is in the round robin twice"),
        ("--bot first.py last.py absent.py", "there is no file absent.py"),
        ("--records first.py", "first.py is not a folder"),
        ("--firmware .", "Name the firmware's folder"),
        ("--rules jacks=late", "unknown key 'jacks'. Change --rules"),
        ("--rules seed=1", "seed is given twice. Change --rules"),
    ],
)
def test_a_mistake_is_refused_before_any_game(arena, words, cause):
    out, err = arena(words, status=1)
    assert (out, cause in err) == ("", True), err


@pytest.mark.parametrize("entrants", ["--bot asks.py --against Random", "--levels 2 1"])
def test_the_json_counts_the_games_that_are_kept(arena, entrants):
    words = f"{entrants} --games 6 --seed 5 --rules draw=manual --json --records kept/games"
    (match,) = json.loads(arena(words).out)["matches"]
    wins = 0
    for name, record in kept_in("kept/games").items():
        seed, side = re.fullmatch(r"[\w-]+-against-[\w-]+-([567])([bg])\.txt", name).groups()
        game = Game.from_record(record)
        assert (game.seed, game.is_over, game.history[1]) == (int(seed), True, "draw")
        assert f"# '{match['challenger']}' played {side}, against '{match['holder']}'" in record
        wins += game.result == side
    assert len(kept_in("kept/games")) == match["games"] == 6
    assert (match["wins"], match["draws"], match["losses"]) == (wins, 0, 6 - wins)
    assert match["low"] < match["share"] == pytest.approx(wins / 6)
    assert wins > 3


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
    totals = {bot: sum(s for pair, s in shares.items() if pair[0] == bot) / 3 for bot in BOTS}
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


def test_what_a_bot_draws_does_not_depend_on_whether_numpy_is_installed():
    seed_chance("1 0")
    assert random.getstate() == random.Random("1 0").getstate()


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


def test_a_bot_is_not_blamed_for_the_time_that_the_arena_was_suspended():
    clock = workers._Clock("bot.py", 1, "too slow", _read_at=-3600)
    clock.check()
    assert 0.9 < clock.seconds_left < 1


def test_a_bot_that_hangs_as_it_loads_is_named(arena, monkeypatch):
    monkeypatch.setattr(workers, "LEAST_TIME_TO_LOAD", 0.2)
    Path("stuck.py").write_text("while True: pass")
    err = arena("--bot stuck.py --time-limit 0.1", status=1).err
    assert err.startswith("seqboard: stuck.py took over 0.2 s to load")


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


def test_a_firmware_with_a_mistake_is_named(arena, firmware_copy):
    (firmware_copy / "seqboard_fw/sequence/rules.py").write_text("def")
    err = arena("--firmware firmware", status=1).err
    assert "SyntaxError" in err
    assert "Is there a mistake in firmware?" in err


def test_the_example_bots_play(arena):
    examples = ROOT / "docs/scripts/examples"
    assert len((examples / "sampler.py").read_text().splitlines()) < 80
    for name in ("sampler.py", "longest_row.py"):
        Path(name).write_bytes((examples / name).read_bytes())
    results = json.loads(arena("--bot sampler.py --against longest_row.py --json").out)
    assert (results["matches"][0]["games"], results["error"]) == (2, None)
