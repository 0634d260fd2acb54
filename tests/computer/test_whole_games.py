"""Promises that hold at every move of whole games, at every sort of table."""

import random

import pytest

from seqboard_fw.common.language import say
from seqboard_fw.sequence import computer, moves
from seqboard_fw.sequence.board import CORNER, OPEN
from seqboard_fw.sequence.computer.advice import reason_for
from seqboard_fw.sequence.computer.outlook import Outlook
from seqboard_fw.sequence.computer.tactics import Locks
from seqboard_fw.sequence.computer.windows import fullest_window
from seqboard_fw.sequence.game import Game
from seqboard_fw.sequence.lines import five_cells
from seqboard_fw.sequence.options import Options
from support.hidden_cards import with_hidden_cards_shuffled
from support.reference import CELLS, WINDOWS
from support.self_play import TABLES, self_play


def wins(game, move):
    if moves.kind_of(move) != moves.PLACE:
        return False
    side = game.side_to_move()
    made = game.board.lock_choices(side, moves.cell_of(move))[0]
    return len(game.board.sequences[side] + made) >= game.options.goal


@pytest.mark.parametrize("table", TABLES)
def test_every_move_is_legal_blind_and_explained_and_no_win_is_missed(table):
    shuffler = random.Random(1)
    for game, thinker, level in self_play(table):
        move = thinker.move
        assert game.objection(game.seat_for(move), move) is None
        shuffled = with_hidden_cards_shuffled(game, game.turn, shuffler)
        assert computer.choose(shuffled, level, len(game.history)) == move
        key, side, count = reason_for(thinker)
        reason = say(key, side=("Seven 1", "Seven 2", "Seven 3")[side], count=count)
        assert reason != key
        assert len(reason) <= 21
        if move != moves.DRAW and any(wins(game, legal) for legal in game.legal_moves()):
            assert wins(game, move)


def test_a_thought_outlasts_another_and_a_change_to_the_game():
    game, thinker = Game(Options("seed=3")), computer.Thinker()
    expected = computer.choose(game, 4, 0)
    thinker.start(game, 4, 0)
    while not thinker.think():
        if game.can_go_on():
            game.play(computer.choose(game, 1, 0))
    assert thinker.move == expected


def test_the_fullest_window_agrees_with_a_walk_over_the_grid():
    for game, _, _ in self_play("players=3 goal=2"):
        board, side, cell = game.board, game.side_to_move(), 37 * len(game.history) % 100
        counts = [-1]
        for window in [list(map(CELLS.index, names)) for names in WINDOWS if CELLS[cell] in names]:
            holders = [board.holder(other) for other in window]
            shared = [set(window) & set(five_cells(five)) for five in board.sequences[side]]
            is_free = set(holders) <= {side, OPEN, CORNER} and all(len(s) < 2 for s in shared)
            if is_free:
                counts.append(5 - holders.count(OPEN))
        assert fullest_window(board.lines, 3, side, cell) == max(counts)


def test_its_locks_are_the_engines():
    generator, view, with_a_choice = random.Random(2), Outlook(), 0
    locks = Locks(view)
    for _ in range(30):
        game = Game(Options("cards=real goal=3 first=1"))
        while game.can_go_on() and game.board.chips_left[0]:
            move = moves.place(generator.choice(range(100)))
            if game.objection(game.turn, move):
                continue
            view.read(game.view(game.turn))
            offered = [sorted(way) for way in game.board.lock_choices(0, moves.cell_of(move))]
            for choice in range(4):
                locks.choose(move, choice)
                assert sorted(locks.fives[: locks.count]) in offered
                assert locks.has_later_choice <= (choice + 1 < len(offered))
            locks.choose(move, 0)
            assert locks.has_later_choice == (len(offered) > 1)
            with_a_choice += locks.has_later_choice
            game.play(move)
            game.turn = 0
    assert with_a_choice > 10
