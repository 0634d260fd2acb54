"""A board that holds release 1.0 and a game, upgraded as the docs say."""

import posixpath
import shlex
import subprocess
import sys

import pytest

from seqboard import bundle, cli
from seqboard.install import firmware_files
from seqboard.simulation import emulation
from seqboard_sim.emulator import filesystem
from seqboard_sim.emulator.repl import Repl
from support.docs import ROOT, blocks
from support.release import COMMIT, COMMIT_1_1, flashed, released_sources

SAVED = ROOT / "tests/stored/ca603f1/saves/last_will_on_show"
DATA = {path.relative_to(SAVED).as_posix(): path.read_bytes() for path in SAVED.glob("data/*")}


def test_with_seqboard_flash_it_plays_on(compiled, uf2, desk):
    desk.plug_in(uf2, flashed(bundle.compiled(released_sources())) | DATA)
    assert cli.main(["flash"]) == 0
    files = desk.pico.flash.files()
    assert {path: files[path] for path in files if path != firmware_files.RECORD} == compiled | DATA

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


@pytest.mark.parametrize(("commit", "folder"), [(COMMIT, ":common"), (COMMIT_1_1, ":seqboard_fw")])
def test_with_mpremote_alone_the_old_folders_go(emulate, commit, folder):
    """The install that follows is the ordinary one."""
    (block,) = [block for block in blocks("sh") if f"mpremote rm -r {folder}" in block]
    one_in_each_folder = {posixpath.dirname(path): path for path in released_sources(commit)}
    old = [path for name, path in one_in_each_folder.items() if name not in ("", "lib")]
    pico = emulate(dict.fromkeys(old, b"old") | DATA)
    words = shlex.split(block.splitlines()[0])[1:]
    subprocess.run([sys.executable, "-m", "mpremote", "connect", pico.port, *words], check=True)
    assert pico.stop().keys() == DATA.keys()


def test_the_source_leaves_room_for_all_that_release_1_0_can_have_saved():
    """That is 20 finished games, here of a block each. `pack` raises if they do not fit."""
    games = {f"data/games/{number}.txt": bytes(4000) for number in range(20)}
    saving = {"data/game.txt": bytes(4000), "data/draft.tmp": bytes(4000)}
    files = bundle.sources() | DATA | games | saving
    assert filesystem.unpack(filesystem.pack(files)) == files
