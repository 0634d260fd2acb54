"""Whatever is on the port, a command ends with a message and never a traceback."""

import copy
import json

import pytest

from seqboard import Failure, SimulatedBoard, UsbBoard, cli
from seqboard.device import protocol_link, raw_repl
from seqboard.device.board_files import BoardFiles
from support.saves import send_all

WRONG = (None, True, -1, 1.5, "\x1b[2J", [], [[None]], {}, {"a": [1]}, 10**30)
REQUESTS = ("info", "buses", "pads", "games", "config", "record", "view 1", "legal", "go level=1")


class Port:
    """Answers each request with the line for its first word."""

    def __init__(self, lines):
        self.lines, self.unread = lines, bytearray()

    def write(self, data):
        name = data.split()[0].decode()
        self.unread += (
            self.lines.get(name, json.dumps({"ok": False, "error": name})).encode() + b"\n"
        )

    def read(self, _):
        return bytes([self.unread.pop(0)]) if self.unread else b""

    def close(self):
        pass


@pytest.fixture(scope="module")
def replies():
    with SimulatedBoard() as board:
        send_all(board, "new cards=real first=1 goal=1 b=b1,c1,d1", "play @e1")
        send_all(board, "new first=1 hand1=2H")
        return {request.split()[0]: board.send(request) for request in REQUESTS}


@pytest.fixture
def answer_with(monkeypatch, replies):
    def plug_in(**lines):
        every = {name: json.dumps(reply) for name, reply in replies.items()} | lines
        monkeypatch.setattr(protocol_link.ports, "open_port", lambda _: Port(every))

    return plug_in


def spoiled(value):
    """It with each one part missing or replaced. Of a list or a dictionary within, the first."""
    yield from WRONG
    keys = (
        list(value)
        if isinstance(value, dict)
        else [0] * (isinstance(value, list) and len(value) > 0)
    )
    for key in keys:
        other = copy.copy(value)
        del other[key]
        yield other
        for part in spoiled(value[key]):
            other = copy.copy(value)
            other[key] = part
            yield other


def use_the_client(_):
    try:
        with UsbBoard("port") as board:
            print(board.view(1), board.view(1).chip_on("j10"), board.legal_moves(), board.suggest())
    except Failure as failure:
        return int(bool(str(failure)))
    return 0


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("info", "doctor"),
        ("buses", "doctor"),
        ("config", "doctor"),
        ("pads", "doctor --touch"),
        ("config", "doctor --touch"),
        ("config", "config"),
        ("games", "games"),
        ("record", "games"),
        *[(name, "") for name in ("view", "legal", "go")],
    ],
)
def test_a_reply_with_any_part_wrong(answer_with, replies, name, words, capsys):
    run, words = cli.main if words else use_the_client, [*words.split(), "--port=port"]
    answer_with()
    assert run(words) == 0
    statuses = []
    for reply in spoiled(replies[name]):
        answer_with(**{name: json.dumps(reply)})
        statuses.append(run(words))
    assert statuses.count(1) > len(statuses) / 2
    assert "\x1b" not in "".join(capsys.readouterr())


@pytest.mark.parametrize(
    "line", ["hello", "[" * 50_000, "9" * 5000, "{" + "x" * 70_000, '{"ok": false}'], ids=len
)
def test_a_line_that_is_no_reply(answer_with, line, capsys):
    answer_with(info=line)
    assert cli.main(["doctor", "--port=port"]) == 1
    assert "which is not what seqboard says" in capsys.readouterr().err


@pytest.mark.parametrize("lines", [[], ["pass"]])
def test_pages_that_never_end(answer_with, lines, capsys):
    answer_with(record=json.dumps({"ok": True, "lines": lines, "next": 1}))
    assert cli.main(["games", "--port=port"]) == 1
    assert "do not add up" in capsys.readouterr().err


@pytest.mark.parametrize("words", ["doctor", "doctor --leds", "config", "games", "wifi", "coupon"])
@pytest.mark.parametrize(("saving", "told"), [(True, "are kept"), (False, "first download")])
def test_an_older_board_is_told_to_update(answer_with, words, saving, told, capsys):
    answer_with(info=json.dumps({"ok": True, "firmware": "1.2.0", "saving": saving}))
    assert cli.main([*words.split(), "--port=port"]) == 1
    message = capsys.readouterr().err
    assert "1.2.0, which is too old for these tools. Run `seqboard flash`" in message
    assert told in message
    with pytest.raises(Failure, match="too old"):
        UsbBoard("port")


def test_a_backup_heeds_an_older_board_that_cannot_save(answer_with, tmp_path, capsys):
    answer_with(info=json.dumps({"ok": True, "firmware": "1.0.0", "saving": False}))
    assert cli.main(["backup", str(tmp_path / "board.zip"), "--port=port"]) == 1
    assert "would lose the latest moves" in capsys.readouterr().err


class Printing:
    def __init__(self, printed):
        self.printed = printed

    def exec_raw(self, code, timeout):
        return self.printed.encode(), b""


@pytest.mark.parametrize("printed", ["", "what?", "(1, 2)", "('a', ('b',), 'c', 1)", "{[]}", "[5]"])
def test_a_prompt_that_prints_the_wrong_thing(printed):
    connection = raw_repl.Connection(Printing(printed))
    files = BoardFiles(connection)
    for ask in (connection.runtime, lambda: files.digests(["a"]), lambda: files.read("a")):
        with pytest.raises(Failure, match="not what seqboard says"):
            ask()
