"""Serves the requests in a file through the real USB port's code, each with much else loaded."""

import sys

from rig import do, live, loop, report, session, touch, wait
from unix_leak import forget_loaded_code

from seqboard_fw.protocol import usb_port
from seqboard_fw.ui import keys


class Cable:
    """Stands where `sys` does, with files for the two directions."""

    def __init__(self, requests, replies):
        self.stdin = self.stdout = self.buffer = self
        self._requests = open(requests, "rb")  # noqa: SIM115
        self.replies = open(replies, "wb")  # noqa: SIM115
        self.is_sending = self.is_waiting = False

    def readinto(self, byte):
        self._requests.readinto(byte)
        self.is_sending = byte[0] != 10

    def write(self, byte):
        self.replies.write(byte)
        self.is_waiting = byte[0] != 10

    def is_ready(self, poller):
        return self.is_sending or poller is loop._port._output


def crowd_the_heap(scene):
    """A game against the computer, and over it the most menus that either game has."""
    wait(3500)
    do("new computer=2 first=1 seed=1 g=e5,f5,c3 b=d4 hand1=JD,JC,JS,JH,2H,KS,9C")
    do("lastwill new players=5 seed=1")
    if scene == "last_will":
        presses, top = (keys.MENU, keys.UP, keys.UP, keys.UP, keys.OK), "SettingsMenu"
    else:
        session.show_sequence()
        wait(3500)
        presses, top = (
            (keys.MENU, keys.DOWN, keys.OK, keys.UP, keys.UP, keys.UP, keys.OK),
            "_HouseRules",
        )
    for key in presses:
        touch(key)
        wait(400)
    assert type(loop.app.top()).__name__ == top


loop._open_port()
usb_port.sys = cable = Cable(sys.argv[3], sys.argv[4])
usb_port._is_ready = cable.is_ready
most = 0
for _ in range(int(sys.argv[5])):
    forget_loaded_code()
    crowd_the_heap(sys.argv[6])
    cable.is_sending = cable.is_waiting = True
    while cable.is_waiting:
        wait(10)
    most = max(most, live())
cable.replies.close()
report(most_live=most)
