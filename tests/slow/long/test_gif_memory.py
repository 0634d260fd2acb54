import re
import subprocess
import sys

import pytest

# Not `ru_maxrss`, which a process inherits: pytest's own peak would hide any smaller one.
REPLAY = """
from seqboard.cli import main
assert main(["replay", "long.txt", "--gif", "a.gif"]) == 0
print(open("/proc/self/status").read())
"""


def peak_megabytes(folder, moves):
    (folder / "long.txt").write_text("new cards=real\n" + "@e5\nxe5\n" * (moves // 2))
    status = subprocess.check_output([sys.executable, "-c", REPLAY], cwd=folder, text=True)
    return int(re.search(r"VmHWM:\s*(\d+) kB", status)[1]) / 1024


@pytest.mark.skipif(sys.platform != "linux", reason="the peak is read from Linux's /proc")
def test_a_gifs_memory_does_not_grow_with_the_game(tmp_path):
    growth = peak_megabytes(tmp_path, 200) - peak_megabytes(tmp_path, 20)
    assert growth < 10  # the frames between would take 90
