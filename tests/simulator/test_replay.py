import dataclasses
import json
import tracemalloc

import pygame
import pytest
from PIL import Image

from seqboard.cli import main
from seqboard.simulation.replay_scenes import each_scene
from seqboard_fw.sequence.record import game_from
from seqboard_sim.window.frame import Frame
from support.engine import Engine

CLEAN = "new seed=1 first=1 g=c3 hand1=TH,JS hand2=2H\nTH@i2\n2H@e6\nJSxc3\n"
UNTIDY = (
    "# Sunday, café\n\n NEW seed=1  first=1 g=C3 hand1=10h,js hand2=2h\n"
    "10H@I2 # !\n\n\t2h @ e6\nplay jsXc3"
)


@pytest.fixture
def replay(tmp_path, capsys):
    def run(data, *options, status=0):
        (tmp_path / "game.txt").write_bytes(data)
        assert main(["replay", str(tmp_path / "game.txt"), *options]) == status
        out, err = capsys.readouterr()
        return err if status else out

    return run


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_a_record_as_people_save_it_gives_the_engines_state(replay, encoding, line_end):
    new, *moves = CLEAN.splitlines()
    expected = Engine(new, *[f"play {move}" for move in moves]).state()
    assert json.loads(replay(UNTIDY.replace("\n", line_end).encode(encoding), "--json")) == expected


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (CLEAN + "\n# next\n9D@a1", "line 7: Seat 2 holds no 9D"),
        ("new\nnew", "line 2: 'new' is not a move"),
        ("\n@e5", "line 2: a record starts with a new line"),
        ("new players=5", "line 1: 5 players"),
        ("# nothing", "not a record"),
        ("new\n" + "x" * 5000, "line 2: the line is longer"),
        ("new cards=real\n" + "@e5\nxe5\n" * 2001, "line 4002: A game cannot go past 4000"),
        ("new\n" + "\n" * 2_000_000, "larger than 1 MiB"),
    ],
    ids=lambda text: text[-20:],
)
def test_a_wrong_record_is_refused_with_its_line_and_reason(replay, text, cause):
    assert cause in replay(text.encode(), "--json", status=1)


def test_the_gif_has_a_frame_for_the_start_and_each_move(replay, tmp_path):
    replay(CLEAN.encode(), "--gif", str(tmp_path / "game.gif"))
    assert Image.open(tmp_path / "game.gif").n_frames == 4


MISSED_BLOCK = (
    "new first=1 goal=1 seed=1 g=b1,c1 hand1=5S,9D,KC hand2=4S deck=2C,5S,3C,3C\n"
    "9D@h5\n4S@d1\nKC@e8\n5S@e1\n"
)
TURNED = (
    "The game turned on move 3 of 4, when Blue played KC@e8."
    " The computer would have played 5S at e1.\n"
)


def test_the_turning_move_is_printed_only_for_a_finished_game(replay):
    assert replay(MISSED_BLOCK.encode(), "--turning-move") == TURNED
    unfinished = MISSED_BLOCK.removesuffix("5S@e1\n").encode()
    assert replay(unfinished, "--turning-move").startswith("The game is not over")


def test_hint_goes_to_the_turning_move_in_the_window(replay, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    events = [pygame.Event(pygame.KEYDOWN, key=pygame.K_t), pygame.Event(pygame.QUIT)]
    show, shown = Frame.show, []

    def watch(frame, scene):
        show(frame, scene)
        shown.append(scene)
        pygame.event.post(events.pop(0))

    monkeypatch.setattr(Frame, "show", watch)
    assert replay(MISSED_BLOCK.encode()) == TURNED
    plain = list(each_scene(game_from(MISSED_BLOCK.encode().splitlines())))[3]
    differing = [cell for cell in range(100) if shown[-1].leds[cell] != plain.leds[cell]]
    assert differing == [4]  # e1
    assert shown[-1] != dataclasses.replace(plain, leds=shown[-1].leds)  # and so does the display


def test_a_file_from_the_board_is_a_record(replay, board):
    for line in ("new cards=real first=1 goal=1 b=b1,c1,d1", "play @e1"):
        board.send(line)
    assert json.loads(replay(board.flash.files["/data/games/1.txt"], "--json")) == board.send(
        "state"
    )


def test_ten_times_the_moves_take_at_most_ten_times_the_memory():
    def peak(moves):
        lines = [b"new cards=real"] + [b"@e5", b"xe5"] * (moves // 2)
        tracemalloc.start()
        assert len(game_from(lines).history) == moves
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most

    assert peak(1000) <= 10 * peak(100)
