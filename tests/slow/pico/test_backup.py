"""`seqboard backup` and `restore`, on real MicroPython and the real littlefs."""

import random

import pytest

from seqboard import cli
from seqboard.device import saved_data
from seqboard.device.board_files import BoardFiles
from seqboard.device.raw_repl import BoardError, Connection
from seqboard.files import backup_file
from seqboard.simulation import emulation
from seqboard_sim.emulator import filesystem
from seqboard_sim.emulator.repl import DeviceError, Repl
from seqboard_sim.flash_files import Flash
from support.release import released_compiled
from support.saves import everything_saved, fill, send_all

OTHERS = {"notes.txt": b"mine"}


class Transport:
    """Stands where mpremote's does, in emulated time."""

    def __init__(self, repl):
        self.repl = repl

    def exec_raw(self, code, timeout):
        try:
            return self.repl.exec(code).encode(), b""
        except DeviceError as error:
            return b"", str(error).encode()


def data_of(board):
    return {name[1:]: content for name, content in board.flash.files.items()}


def test_a_backup_carries_everything_to_another_board(
    emulate, board, tmp_path, monkeypatch, capsys
):
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path)
    odd = {"data/it's \"Åse's\"": random.Random(1).randbytes(4000), "data/empty": b""}
    files, old = data_of(fill(board)) | odd, {"data/games/7.txt": b"old"}
    source, path = emulate(files | OTHERS), str(tmp_path / "board.zip")
    assert cli.main(["backup", path, "--port", source.port]) == 0
    assert source.stop() == files | OTHERS
    target = emulate(old | OTHERS)
    assert cli.main(["restore", path, "--port", target.port]) == 0
    assert target.stop() == files | OTHERS
    (replaced,) = tmp_path.glob("replaced/*")
    assert backup_file.read(replaced) == old
    assert str(replaced) in capsys.readouterr().out


def test_a_restore_cut_inside_any_flash_operation_leaves_the_old_data_or_the_new(uf2, make_board):
    old, new = make_board(), make_board()
    send_all(old, "config level=4", "new cards=real", "play @e5", "new seed=1")
    send_all(new, "new cards=real", "play @b2")
    repl = Repl(emulation.new_board(uf2, data_of(old)).pico)
    board, flash = BoardFiles(Connection(Transport(repl))), repl.pico.flash
    states, operations = [], []

    def note(operation):
        operations.append(operation.kind)
        for files in map(filesystem.unpack, (operation.halfway, operation.after)):
            if files not in states:
                states.append(files)

    flash.on_operation = note
    saved_data.replace(board, data_of(new))
    flash.on_operation = None
    assert flash.files() == data_of(new)
    print(f"cut inside and after {len(operations)} flash operations")

    wanted = [everything_saved(old), everything_saved(new)]
    booted = [Flash({"/" + name: data for name, data in files.items()}) for files in states]
    outcomes = [wanted.index(everything_saved(make_board(flash=each))) for each in booted]
    assert outcomes == sorted(outcomes)
    assert set(outcomes) == {0, 1}

    # Between the two renames, with no firmware to move the old data back.
    (gap,) = [files for files in states if "data/game.txt" not in files]
    board = BoardFiles(Connection(Transport(Repl(emulation.new_board(uf2, gap).pico))))
    assert saved_data.read(board) == data_of(old)
    saved_data.replace(board, {})
    assert (board.files_under("data"), board.files_under("data.part")) == ([], [])


def test_a_restore_that_finds_no_room_leaves_the_board_as_it_was(uf2):
    files = {"data/game.txt": b"old", "big": bytes(filesystem.SIZE - 9 * filesystem.BLOCK_BYTES)}
    repl = Repl(emulation.new_board(uf2, files).pico)
    with pytest.raises(BoardError, match="28"):
        saved_data.replace(
            BoardFiles(Connection(Transport(repl))), {f"data/{n}/a": b"new" for n in range(9)}
        )
    assert repl.pico.flash.files() == files


@pytest.mark.parametrize("release", ["1.0", "1.2"])
def test_an_older_board_is_backed_up_but_otherwise_told_to_update(
    desk, uf2, release, tmp_path, capsys
):
    data = {"data/games/7.txt": b"old"}
    desk.plug_in(uf2, released_compiled(release) | data)
    assert cli.main(["doctor"]) == 1
    assert "too old for these tools. Run `seqboard flash`" in capsys.readouterr().err
    assert cli.main(["backup", str(tmp_path / "board.zip")]) == 0
    assert backup_file.read(tmp_path / "board.zip").items() >= data.items()
