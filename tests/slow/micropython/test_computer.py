"""The computer and the review give the same answers on MicroPython."""

import json
import subprocess
from pathlib import Path

import pytest

from seqboard.simulation import unix_micropython
from seqboard.simulation.replay_scenes import turning_point_of
from seqboard_fw.screens.phrases import card_sign
from seqboard_fw.screens.review.step_picture import choice_sentence
from seqboard_fw.sequence import computer
from seqboard_fw.sequence.game import Game
from seqboard_fw.sequence.options import Options
from seqboard_fw.sequence.playback import Playback
from seqboard_fw.sequence.write_notation import record_lines
from seqboard_fw.ui.text import Text
from support.self_play import TABLES, self_play

pytestmark = pytest.mark.usefixtures("micropython")


@pytest.mark.parametrize("table", TABLES)
def test_micropython_makes_the_same_moves_and_no_slice_allocates(table):
    levels, played = zip(
        *[(level, thinker.move) for _, thinker, level in self_play(table, 8)], strict=True
    )
    script = Path(__file__).with_name("without_heap.py")
    words, environment = unix_micropython.command(script, table + " seed=8")
    output = subprocess.check_output(words, env=environment, input=json.dumps(levels), text=True)
    assert json.loads(output) == list(played)


@pytest.mark.parametrize(
    "table", ["goal=1 players=4 cards=real computer=2", "players=3 draw=manual computer=1,2,3"]
)
def test_whole_games_play_back_alike_on_micropython(table):
    game = Game(Options(table, 4))
    playback, states = Playback(game), []
    while game.can_go_on():
        game.play(computer.choose(game, 2, len(game.history)))
        states.append((bytes(game.board.cells), game.turn, game.result))
    for _ in range(2):
        for state in states:
            playback.step()
            assert (playback.board.cells, playback.turn, playback.result) == state
        playback.rewind()
    turning, text = turning_point_of(game), Text()
    text.paragraph(0, 3, choice_sentence(turning, card_sign))
    assert text._lines[3] == b""
    program = """if True:
        import sys
        from seqboard_fw.sequence.record import game_from
        from seqboard_fw.sequence.turning_point import Search
        search = Search(game_from(sys.stdin.buffer.read().split(b"\\n")))
        while not search.think():
            pass
        print([search.found.number, search.found.choice])"""
    words, environment = unix_micropython.command("-c", program)
    record = "\n".join(record_lines(game))
    output = subprocess.check_output(words, env=environment, input=record, text=True)
    assert json.loads(output) == [turning.number, turning.choice]
