"""Undo plays a move backwards. It must leave just what playing the game up to there leaves."""

import random

import pytest

from seqboard_fw.sequence import moves
from seqboard_fw.sequence.game import Game
from seqboard_fw.sequence.options import Options

TABLES = (
    "goal=3",
    "players=12 goal=3 draw=manual",
    "players=9 sides=3 goal=3",
    "players=4 cards=real computer=2,3 draw=manual goal=3",
    "discards=rest deck=2H goal=3 b=b1,c1,d1,e1,f1 locked=b1-f1 g=b4,c4,d4,e4,g4,h4,i4,j4",
    "players=3 hand1=JS hand2=JH hand3=JS",
)


def everything(game):
    piles, board = game.piles, game.board
    return (
        (game.turn, game.may_draw, game.has_swapped, game.passes, game.result, game.history[:]),
        (bytes(board.cells), list(board.lines.words), bytes(board.chips_left), board.open_count),
        [fives[:] for fives in board.sequences],
        [piles.hand(seat) for seat in range(game.options.players)],
        (piles.discards(), bytes(piles._deck[: piles.deck_count]), piles._rng.state()),
    )


def any_move(game, chance):
    if chance.random() > 0.03:
        return chance.choice(game.legal_moves())
    side = chance.randrange(game.options.sides)
    cards = [chance.choice(game.hand_of(seat)) for seat in game.seats_to_penalise(side)]
    return moves.penalty(side, [] if game.options.real_cards and chance.randrange(2) else cards)


@pytest.mark.parametrize("table", TABLES)
def test_every_position_of_a_game_comes_back(table):
    for seed in range(12):
        game, chance = Game(Options(table, seed)), random.Random(seed)
        positions = []
        while game.can_go_on():
            positions.append(everything(game))
            game.play(any_move(game, chance))
            if chance.random() < 0.1:
                count = chance.randint(1, min(4, len(positions)))
                game.undo(count)
                assert everything(game) == positions[-count]
                del positions[-count:]
        while positions:
            game.undo()
            assert everything(game) == positions.pop()


def test_an_undo_across_a_reshuffle_deals_the_same_cards_again():
    game = Game(Options("first=1 hand1=2H deck=3H discards=rest"))
    played = []
    for _ in range(6):
        game.play(game.legal_moves()[0])
        played.append(everything(game))
    assert game.piles.deck_count > 50
    history = game.history[:]
    game.undo(6)
    assert game.piles.deck_count == 1
    for move, position in zip(history, played, strict=True):
        game.play(move)
        assert everything(game) == position


def test_a_game_can_be_undone_past_the_end_of_its_trail():
    game, positions = Game(Options("cards=real")), []
    for count in range(700):
        positions.append(everything(game))
        game.play((moves.place, moves.lift)[count % 2](1 + count // 2 % 7))
    while positions:
        game.undo()
        assert everything(game) == positions.pop()
