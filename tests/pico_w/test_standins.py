"""The simulator's `socket` and `network` catch what would go wrong on a real Pico W."""

import pytest

from seqboard_sim.standins.sockets import LongReply
from seqboard_sim.whole_board import FirmwareError
from seqboard_sim.wifi.radio import OWN_ADDRESS, CannotJoin

REQUEST = b"GET / HTTP/1.1\r\n\r\n"
PLAIN_SERVER = """
import machine, network, socket, time
radio = network.WLAN(network.AP_IF)
radio.config(ssid="board", key="a password")
radio.active(True)
listener = socket.socket()
listener.setblocking(False)
listener.bind(("0.0.0.0", 80))
listener.listen(5)
watchdog = machine.WDT(timeout=8000)
while True:
    watchdog.feed()
    time.sleep_ms(10)
    try:
        client = listener.accept()[0]
    except OSError:
        continue
    while not client.readinto(bytearray(100)):
        time.sleep_ms(1)
    client.write(bytes(793))
    client.close()
"""


@pytest.fixture
def running(make_board, tmp_path):
    """A Pico W with the plain server, changed in one place."""

    def run(old="", new="", **keywords):
        assert old in PLAIN_SERVER
        (tmp_path / "main.py").write_text(PLAIN_SERVER.replace(old, new))
        board = make_board(firmware=tmp_path, pico_w=True, **keywords)
        board.wait(700)
        return board

    return run


def ask(board, count=1, is_stalled=False):
    phone = board.radio.phone("board", "a password")
    connections = [phone.connect(OWN_ADDRESS, REQUEST) for _ in range(count)]
    for connection in connections:
        connection.is_stalled = is_stalled
    return connections


def test_a_long_reply_is_caught_even_while_every_phone_reads(running):
    board = running("793", "801")
    ask(board)
    with pytest.raises(FirmwareError, match="a reply of 801 bytes"):
        board.wait(500)


@pytest.mark.parametrize(("length", "restarts"), [(793, 0), (1063, 1)])
def test_five_long_replies_to_stalled_phones_outlast_the_watchdog(running, length, restarts):
    board = running("793", str(length), may_crash=True)
    ask(board, 5, is_stalled=True)
    board.wait(9900)
    assert board.processor.restarts == restarts
    assert {type(error) for error in board.processor.errors} == ({LongReply} if restarts else set())


def test_stalled_phones_hold_the_five_connections_for_ten_seconds(running):
    board = running()
    ask(board, 5, is_stalled=True)
    board.wait(9000)
    (sixth,) = ask(board)
    board.wait(900)
    assert sixth.state == "connecting"
    board.wait(3000)
    assert (sixth.state, len(sixth.received)) == ("done", 793)


def test_a_request_that_comes_before_the_accept_waits_for_the_timer(running):
    board = running()
    board.wait(1500 - board.now_ms)
    phone = board.radio.phone("board", "a password")
    phone.lag_us = 0
    connection = phone.connect(OWN_ADDRESS, REQUEST)
    board.wait(240)
    assert not connection.received
    board.wait(30)
    assert connection.received


def test_closing_with_the_request_unread_loses_the_reply(running):
    board = running("bytearray(100)", "bytearray(10)")
    (connection,) = ask(board)
    board.wait(500)
    assert (connection.state, connection.received) == ("reset", b"")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("listener.setblocking(False)", "", "a blocking socket"),
        ('radio.config(ssid="board", key="a password")', "", "that everyone knows"),
        ("a password", "short", "of that length"),
        ("import machine,", "import machine; machine.Pin(25, 1); import", "GP25"),
    ],
)
def test_a_mistake_is_named(running, old, new, cause):
    with pytest.raises(FirmwareError, match=cause):
        running(old, new)


def test_the_access_point_takes_four_phones_that_know_its_password(running):
    radio = running().radio
    with pytest.raises(CannotJoin, match="wrong"):
        radio.phone("board", "picoW123")
    for _ in range(4):
        radio.phone("board", "a password")
    with pytest.raises(CannotJoin, match="4 phones"):
        radio.phone("board", "a password")


def test_a_plain_pico_has_no_network(make_board, tmp_path):
    (tmp_path / "main.py").write_text(PLAIN_SERVER)
    with pytest.raises(FirmwareError, match="no module named 'network'"):
        make_board(firmware=tmp_path)
