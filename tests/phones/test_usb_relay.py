"""What the relay spares a real board's USB port."""

import json

import pytest

from seqboard.phones.address import Address
from seqboard.phones.usb_relay import FRESH_SECONDS, UsbRelay
from support.phones import Phone, parsed


class Relayed:
    def __init__(self, board):
        self.asked, self.now = [], 0.0
        self._relay = UsbRelay(Address("127.0.0.1", 1), lambda: self.now)
        self._relay.start(lambda request: (self.asked.append(request), board.send(request))[1])
        self.asked.clear()

    def get(self, *words):
        path = "/".join(map(str, ["", self._relay.link[-8:], *words]))
        return parsed(self._relay.answer(path.encode()))


@pytest.mark.parametrize("is_changed", [False, True])
def test_the_page_is_the_boards_own_but_crosses_usb_only_if_it_differs(
    make_board, firmware_copy, is_changed
):
    if is_changed:
        (firmware_copy / "seqboard_fw/phones/page/main.js").write_text("// mine", encoding="utf-8")
    board = make_board(firmware=firmware_copy)
    relayed, direct = Relayed(board), Phone(board)
    for path in [("file", 1, "main.js", 0), ("file", 1, "cs.json", 4)] * 2:
        assert relayed.get(*path) == direct.get(*path)
    assert len(relayed.asked) == 2 * is_changed
    assert relayed.get("file", 1, "none.js", 0) == relayed.get("file", 1, "..", 0) == (404, b"")


def test_one_poll_does_for_all_for_a_moment_and_never_past_a_phones_move(board):
    board.send("new players=4 first=1")
    tokens = [Phone(board, seat).token for seat in range(4)]
    relayed = Relayed(board)

    def stamp():
        return json.loads(relayed.get("state", 0)[1])["at"]

    def polls(at):
        return [relayed.get("state", token, at)[0] for token in tokens]

    at = stamp()
    assert (polls(at), len(relayed.asked)) == ([204] * 4, 2)
    move = json.loads(Phone(board).get("moves", tokens[0], at)[1])[0]
    assert relayed.get("play", tokens[0], at, move)[0] == 204
    assert polls(at) == [200] * 4

    at = stamp()
    assert polls(at) == [204] * 4
    board.send("undo")
    relayed.now += FRESH_SECONDS
    assert polls(at) == [200] * 4
