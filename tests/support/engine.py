"""The line protocol without a board."""

import json
import random

from seqboard_fw.protocol.requests import Protocol
from seqboard_fw.session.session import Session


class Engine:
    def __init__(self, *lines):
        self._protocol = Protocol(Session(random.Random(0).randbytes))
        for line in lines:
            self.do(line)

    def ask(self, line):
        return json.loads(self._protocol.answer(line.encode() if isinstance(line, str) else line))

    def do(self, line):
        reply = self.ask(line)
        assert reply["ok"], f"{line}: {reply}"
        return reply

    def state(self):
        return self.do("state")

    def legal(self):
        return self.do("legal")["moves"]

    def refusal(self, line):
        """The cause, having checked that nothing changed."""
        views = ("state", "legal", "lastwill state", "config")
        before = [self.ask(view) for view in views]
        reply = self.ask(line)
        assert reply.keys() == {"ok", "error", "code"}, f"{line} was accepted"
        assert not reply["ok"]
        assert [self.ask(view) for view in views] == before
        return reply["error"]
