"""Runs main.py under a list of touches and requests, and reports all that the board gives out."""

import json
import select
import sys
import time
from binascii import crc32

import machine
import stand_ins

checksum, seen = 0, []


def note(data):
    global checksum
    checksum = crc32(data, checksum)


def live():
    """Yields how many milliseconds to wait."""
    yield 500
    for step in stand_ins.ARGUMENT:
        reply = None
        if isinstance(step, str):
            select.cable.to_board = step.encode() + b"\n"
            while not (reply := select.cable.take_reply()):
                yield 5
        else:
            for is_down, milliseconds in ((True, 70), (False, 400)):
                machine.finger(step, is_down)
                yield milliseconds
        seen.append((step, checksum, reply and reply.decode()))
    print(json.dumps(seen))
    sys.exit()


machine.on_output = note
machine.WDT.feed = lambda _: time.sleep_ms(1)  # or no time would pass in a busy step
time.follow(live())
exec(stand_ins.MAIN, {"__name__": "__main__"})
