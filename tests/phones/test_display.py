"""The shared display, beside seats that have phones. Seats count from 0 for a `Phone`."""

import pytest

from seqboard_fw.sequence.cards import card_name
from seqboard_fw.sequence.read_notation import read_move
from support.phones import Phone, app_of
from support.player import choose, go_to

THREE = "new players=3 first=1 hand1=2s,3s hand2=4s,5s hand3=6s,7s deck=kh,qh,ah"


def under_hand(board):
    """The card that HAND shows as new, or the seat whose whole hand it shows."""
    board.hold("HAND")
    hand = app_of(board).bottom().shown
    shown = hand.view.seat if hand.new_card is None else card_name(hand.new_card)
    board.release("HAND")
    return shown


@pytest.mark.parametrize("draw", ["auto", "manual"])
def test_hand_shows_nobody_the_card_that_a_phone_has_drawn(board, draw):
    board.send(f"{THREE} draw={draw}")
    phone = Phone(board, 0)
    phone.do("play", read_move("2s@b1"))
    phone.do("play", read_move("draw"))
    assert board.send("state")["hands"][0] == ["3S", "KH"]
    assert under_hand(board) is None


def test_a_quick_phone_does_not_take_away_a_neighbours_look_at_their_new_card(board):
    board.send(THREE)
    phone = Phone(board, 1)
    board.touch("b1", "OK")
    phone.do("play", read_move("4s@d1"))
    assert under_hand(board) == "KH"


def test_a_phones_player_is_not_called_to_the_display_but_may_come(board):
    board.send(THREE)
    Phone(board, 1)
    board.touch("b1", "OK")
    assert board.screen()[-1] == "Green: on a phone"
    board.wait(9000)
    assert under_hand(board) is None
    board.touch("OK")
    assert under_hand(board) == 1
    board.touch("d1", "OK")
    assert board.screen()[-1] == "Red: OK then HAND"


def test_real_cards_are_not_urged_on_a_table_that_has_phones(board):
    Phone(board)
    choose(board, "New game", "Players", "Players")
    assert board.screen()[7] == "▲▼ move     ◀▶ change"
    go_to(board, "Cards")
    assert board.screen()[7] == "The board deals    ◀▶"
    choose(board, "Start")
    assert board.screen()[3:5] == ["2 sequences win", ""]
