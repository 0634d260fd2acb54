"""`seqboard bench`, short of measuring: tests/slow/pico has that."""

import pytest

from seqboard import cli
from seqboard.bench import samples
from seqboard.bench.rows import Figure
from seqboard_fw.sequence.game import Game
from seqboard_fw.sequence.options import Options


def test_a_figure_is_judged_in_its_own_direction():
    assert [Figure("", 7, "ms").meets(limit) for limit in (6, 7, 8)] == [False, True, True]
    speed = Figure("", 7, "x", more_is_better=True)
    assert [speed.meets(limit) for limit in (6, 7, 8)] == [True, True, False]


def test_a_sample_position_has_the_sample_games_chips():
    laid_out = Game(Options(samples.position("players=3", 60)))
    assert laid_out.board.cells == samples.random_game("players=3", 60).board.cells


def test_rows_that_need_the_wires_are_refused_for_a_real_board(capsys):
    assert cli.main(["bench", "scan", "touch", "--port", "loop://"]) == 1
    assert "a real board cannot give touch " in capsys.readouterr().err


def test_an_unknown_row_is_wrong_usage(capsys):
    with pytest.raises(SystemExit, match="2"):
        cli.main(["bench", "speed"])
    assert "the rows are scan, " in capsys.readouterr().err
