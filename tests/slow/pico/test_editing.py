"""The loop of editing one file and trying it on the board, with the real firmware."""

from seqboard import cli
from seqboard.install import firmware_files
from seqboard.simulation import emulation
from support.desk import Desk


def test_an_edited_file_runs_on_the_board_within_seconds(
    uf2, compiled, firmware_copy, monkeypatch, tmp_path, capsys
):
    board = emulation.new_board(
        uf2, compiled | {firmware_files.RECORD: "\n".join(compiled).encode()}, "kit"
    )
    desk = Desk(monkeypatch, tmp_path)
    desk.pico = board.pico
    board.pico.run_until(lambda: desk.connection)
    edited = firmware_copy / "seqboard_fw/common/version.py"
    edited.write_text('VERSION = "edited"')

    started = board.now_ms
    assert cli.main(["flash", "--firmware", str(firmware_copy), "--only", str(edited)]) == 0
    assert "1 copied, 0 unchanged" in capsys.readouterr().out
    flashed = board.now_ms
    board.boot()
    print(f"flashed in {flashed - started:.0f} ms; playing after {board.now_ms - started:.0f} ms")
    assert board.now_ms - started < 3000
    assert board.send("info")["firmware"] == "edited"
