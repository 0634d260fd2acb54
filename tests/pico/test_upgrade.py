"""A board that holds release 1.0 and a game, upgraded as the docs say."""

import posixpath
import shlex
import subprocess
import sys

from seqboard import bundle, cli, emulation
from seqboard.device import install
from seqboard_sim.emulator.repl import Repl
from support.docs import ROOT, blocks
from support.release import flashed, released_sources

SAVED = ROOT / "tests/released/saves/last_will_on_show"
DATA = {path.relative_to(SAVED).as_posix(): path.read_bytes() for path in SAVED.glob("data/*")}


def test_with_seqboard_flash_it_plays_on(compiled, uf2, desk):
    desk.plug_in(uf2, flashed(bundle.compiled(released_sources())) | DATA)
    assert cli.main(["flash"]) == 0
    files = desk.pico.flash.files()
    assert {path: files[path] for path in files if path != install.RECORD} == compiled | DATA

    board = emulation.new_board(uf2, files)
    board.boot()
    assert "Round 2 of 7" in board.text()
    board.send("play @a2")
    board.touch("j9", "j9")
    assert board.send("record")["lines"][-3:] == ["xe6", "@a2", "@j9"]
    # The released names take no heap until they are used.
    loaded = Repl(board.pico).exec("import sys; print(list(sys.modules))")
    assert "seqboard_fw.runtime.loop" in loaded
    assert "released" not in loaded


def test_with_mpremote_alone_the_old_folders_go(emulate):
    """The install that follows is the ordinary one."""
    (block,) = [block for block in blocks("sh") if "mpremote rm -r :common" in block]
    one_in_each_folder = {posixpath.dirname(path): path for path in released_sources()}
    del one_in_each_folder[""]
    pico = emulate(dict.fromkeys(one_in_each_folder.values(), b"old") | DATA)
    words = shlex.split(block.splitlines()[0])[1:]
    subprocess.run([sys.executable, "-m", "mpremote", "connect", pico.port, *words], check=True)
    assert pico.stop().keys() == DATA.keys()
