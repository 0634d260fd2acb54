"""The frozen image's reader gives back what was packed, for files that the firmware lacks too."""

import random
import runpy

import pytest

from seqboard import bundle
from seqboard.simulation import emulation
from seqboard_base.firmware_path import FIRMWARE
from seqboard_sim.emulator.repl import Repl

pack = runpy.run_path(FIRMWARE / "frozen/packing.py")["pack"]
WORDS = b" ".join(random.Random(1).choices([b"chip", b"jack", "rød".encode(), b"\n"], k=4000))
CHECK = """
import reader
with open("file", "rb") as file:
    content = file.read()
asset = reader.open_asset("file")
assert asset.read() == content and asset.read() == b""
for start in list(range(300)) + list(range(300, len(content) + 200, 97)):
    buffer = bytearray(b"?" * (start % 300))
    expected = content[start : start + len(buffer)]
    assert asset.seek(start) == start
    assert asset.readinto(buffer) == len(expected)
    assert buffer == expected + b"?" * (len(buffer) - len(expected)), start
print(len(content))
"""


@pytest.mark.parametrize(
    "content", [b"", b"x", bytes(range(256)) * 4, b"a" * 35_000, WORDS], ids=len
)
def test_any_piece_of_any_file(uf2, content):
    on_board = FIRMWARE / "frozen/on_board"
    constants = f"_FILES = {pack({'file': content})}".encode()
    modules = {
        "reader.py": (on_board / "assets.py").read_bytes() + constants,
        "seqboard_fw/common/unpack.py": (on_board / "unpack.py").read_bytes(),
    }
    repl = Repl(emulation.new_board(uf2, bundle.compiled(modules) | {"file": content}).pico)
    assert repl.exec(CHECK) == f"{len(content)}\n"


def test_text_gets_smaller_and_too_large_a_file_is_refused():
    ((_, _, codes, _, _),) = pack({"file": WORDS})
    assert len(codes) < len(WORDS) / 4
    with pytest.raises(ValueError, match="big is over 65535 bytes"):
        pack({"big": bytes(65_536)})
