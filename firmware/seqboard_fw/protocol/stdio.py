"""The protocol without a board: what `seqboard engine` runs, on CPython or unix MicroPython."""

import os
import sys

from seqboard_fw.protocol.line_reader import LineReader
from seqboard_fw.protocol.requests import Protocol
from seqboard_fw.session.session import Session


def serve() -> None:
    protocol, reader = Protocol(Session(os.urandom)), LineReader()
    read = sys.stdin.buffer.read
    while byte := read(1):
        line = reader.feed(byte[0])
        if line is not None:
            print(protocol.answer(line))
            sys.stdout.flush()
    if line := reader.flush():
        print(protocol.answer(line))
