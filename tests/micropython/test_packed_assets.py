"""The frozen image's reader gives back what was packed, for files that the firmware lacks too."""

import random
import runpy
import subprocess

import pytest

from seqboard import unix_micropython
from support.docs import ROOT

NOISE = random.Random(1)
FILES = {
    "empty": b"",
    "one": b"x",
    "every byte": bytes(range(256)) * 70,
    "one phrase": b"a" * 70_000,
    "words": b" ".join(NOISE.choices([b"chip", b"jack", "rød".encode(), b"\n"], k=5000)),
}
CHECK = """
for name, content in FILES.items():
    file = open_asset(name)
    assert file.read() == content and file.read() == b"", name
    for start in list(range(600)) + list(range(600, len(content) + 200, 97)):
        buffer = bytearray(b"?" * (start % 300))
        expected = content[start : start + len(buffer)]
        assert file.seek(start) == start
        assert file.readinto(buffer) == len(expected)
        assert buffer == expected + b"?" * (len(buffer) - len(expected)), (name, start)
    print(name)
"""


def test_any_piece_of_any_file(tmp_path):
    if unix_micropython.find() is None:
        pytest.skip(unix_micropython.HOW_TO_GET)
    packed = runpy.run_path(ROOT / "frozen/packing.py")["pack"](FILES)
    assert len(packed[-1][2]) < len(FILES["words"]) / 4
    reader = (ROOT / "frozen/on_board/assets.py").read_text(encoding="utf-8")
    (tmp_path / "check.py").write_text(f"{reader}\n_FILES = {packed}\nFILES = {FILES}\n{CHECK}")
    words, environment = unix_micropython.command(tmp_path / "check.py", heap_kb=8000)
    printed = subprocess.check_output(words, env=environment, text=True)
    assert sorted(printed.splitlines()) == sorted(FILES)
