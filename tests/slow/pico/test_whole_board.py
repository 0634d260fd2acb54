"""A builder's first evening: flash a blank Pico, play, and update in mid-game."""

import re
import shutil

from seqboard import cli
from seqboard.simulation import emulation
from seqboard_base.firmware_path import FIRMWARE
from seqboard_fw.sequence.cards import cell_name
from support.player import seen

GAME = "new seed=7 first=1 b=b2,c3 g=h8 hand1=5H,2S,KD hand2=JS,9D"


def assert_looks_the_same(emulated, simulated):
    """The two clocks differ, so an LED that moves may be anywhere in its cycle."""
    assert emulated.screen() == simulated.screen()
    assert emulated.circuit.display.picture() == simulated.circuit.display.picture()
    for cell, (colour, expected) in enumerate(zip(emulated.leds(), simulated.leds(), strict=True)):
        if colour != expected:
            cycle = seen(simulated, cell_name(cell))
            assert len(cycle) > 1
            assert min(max(abs(a - b) for a, b in zip(colour, c, strict=True)) for c in cycle) <= 5


def test_flash_play_and_flash_again(uf2, board, tmp_path, capsys, desk):
    emulated = emulation.new_board(uf2, None)
    desk.pico = emulated.pico
    emulated.pico.run_until(lambda: emulated.pico.usb.connected)
    assert cli.main(["flash"]) == 0
    assert "0 unchanged" in capsys.readouterr().out
    emulated.boot()
    assert emulated.screen() == board.screen()

    for each in (emulated, board):
        assert each.send("config brightness=7")["ok"]
        assert each.send(GAME)["ok"]
    for touches in (["e5"], ["e5"], ["b2", "OK"]):
        for each in (emulated, board):
            each.touch(*touches)
            each.wait(100)  # the Pico takes longer over a move and its save
        assert_looks_the_same(emulated, board)
    assert board.send("record")["lines"][1:] == ["5H@e5", "JSxb2"]

    update = shutil.copytree(FIRMWARE, tmp_path / "update")
    (update / "seqboard_fw/common/version.py").write_text('VERSION = "9.9.9"\n')
    assert cli.main(["flash", "--firmware", str(update)]) == 0
    assert 0 < int(re.search(r"(\d+) copied", capsys.readouterr().out)[1]) <= 3
    emulated.boot()
    board.power_cycle()  # which ends the offer of the card drawn
    assert_looks_the_same(emulated, board)
    for request in ("state", "config"):
        assert emulated.send(request) == board.send(request)
    assert cli.main(["doctor"]) == 0
    report = capsys.readouterr().out
    assert "seqboard 9.9.9, pcb" in report
    assert "13 of 13 answer" in report
    assert emulated.pico.resets == 0
