import json
import random
import re
from pathlib import Path

import pytest

from seqboard import Game
from seqboard.bots.arena import workers
from seqboard.bots.arena.match import score
from seqboard.bots.chance import seed_chance
from seqboard.cli import main
from support.bots import kept_in

pytestmark = pytest.mark.usefixtures("bots_folder")


def test_paired_deals_leave_a_level_exactly_even_with_itself(arena):
    heading, line = arena("--levels 1 1 --players 3 --games 5").out.splitlines()
    assert "6 games" in heading
    assert ": 33.3% " in line


def test_a_bot_against_itself_is_even_and_what_it_prints_is_no_result(arena):
    out, err = arena("--bot first.py --against first.py --players 3")
    assert out.splitlines()[1].startswith("first.py against first.py: 33.3% ")
    assert "thinking" in err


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


def test_a_firmware_from_before_2_0_is_refused_in_words(arena):
    Path("old/seqboard_fw/sequence").mkdir(parents=True)
    assert "old is from before 2.0" in arena("--firmware old", status=1).err


def test_the_records_of_two_bots_of_one_name_are_told_apart(arena):
    for folder in "ab":
        Path(folder).mkdir()
        Path(folder, "bot.py").write_text("def choose(view): return view.legal_moves[0]")
    arena("--bot a/bot.py --against b/bot.py --games 2 --records kept")
    assert sorted(kept_in("kept")) == [f"a-bot-against-b-bot-0{side}.txt" for side in "bg"]


def test_what_a_bot_draws_does_not_depend_on_whether_numpy_is_installed():
    seed_chance("1 0")
    assert random.getstate() == random.Random("1 0").getstate()


def test_a_bot_is_not_blamed_for_the_time_that_the_arena_was_suspended():
    clock = workers._Clock("bot.py", 1, "too slow", _read_at=-3600)
    clock.check()
    assert 0.9 < clock.seconds_left < 1


def test_a_bot_that_hangs_as_it_loads_is_named(arena, monkeypatch):
    monkeypatch.setattr(workers, "LEAST_TIME_TO_LOAD", 0.2)
    Path("stuck.py").write_text("while True: pass")
    err = arena("--bot stuck.py --time-limit 0.1", status=1).err
    assert err.startswith("seqboard: stuck.py took over 0.2 s to load")


def test_a_firmware_with_a_mistake_is_named(arena, firmware_copy):
    (firmware_copy / "seqboard_fw/sequence/rules.py").write_text("def")
    err = arena("--firmware firmware", status=1).err
    assert "SyntaxError" in err
    assert "Is there a mistake in firmware?" in err
