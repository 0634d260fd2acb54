"""The firmware's saves on the real littlefs: what they wear, and what a power cut leaves."""

import ast

import pytest

from seqboard import bundle
from seqboard.bench import samples
from seqboard.build.programs import linked_program
from seqboard.simulation import emulation
from seqboard_fw.sequence.write_notation import record_lines
from seqboard_sim.emulator.repl import Repl
from seqboard_sim.flash_files import Flash

# The loop's part in saving, without the frames that are so slow to emulate.
SAVER = b"""\
import os, rp2, vfs
from seqboard_fw.session.session import Session
from seqboard_fw.storage.saves import Saves
session = Session(os.urandom)
saves = Saves(session)

def start(keys):
    session.new_game(keys)
    save()

def play(moves, saves_each=True):
    for move in moves:
        session.play(move)
        if saves_each:
            save()
    save()

def undo(count):
    session.undo(count)
    save()

def save():
    saves.save()
    assert not saves.is_failing

def mount_afresh():
    vfs.umount("/")
    vfs.mount(vfs.VfsLfs2(rp2.Flash(), progsize=256), "/")
    found = {}
    for name in os.listdir("/data"):
        with open("/data/" + name, "rb") as file:
            found["/data/" + name] = file.read()
    with open("/data/probe", "w") as file:
        file.write("it can still be written")
    return found
"""
JOURNAL = "data/journal.txt"


@pytest.fixture
def saver(uf2):
    firmware = bundle.linked(bundle.sources())
    files = bundle.compiled_from(firmware) | {bundle.MAIN: b""}
    repl = Repl(emulation.new_board(uf2, files).pico)
    repl.exec(linked_program(firmware, SAVER))
    return repl


def start(saver, game):
    saver.exec(f"start({game.options.new_line().removeprefix('new ')!r})")


def play(saver, moves):
    saver.exec(f"play({moves})")


def test_a_game_costs_far_fewer_erases_than_moves(saver):
    game, flash = samples.random_game("", 60), saver.pico.flash
    start(saver, game)
    play(saver, game.history)
    print(f"{flash.erases} erases for {len(game.history)} moves")
    assert 0 < flash.erases <= len(game.history) // 4


def test_a_power_cut_inside_any_flash_operation_loses_one_move_at_most(saver, make_board):
    game, flash = samples.random_game("", 60), saver.pico.flash
    lines = list(record_lines(game))
    start(saver, game)
    # In one save, which fills a whole block: so the next fold erases as well as programs.
    saver.exec(f"play({game.history[:40]}, False)")
    played, cuts = 40, []

    def watch(code, after):
        operations = []
        flash.on_operation = operations.append
        saver.exec(code)
        flash.on_operation = None
        assert operations
        cuts.append((operations, lines[: played + 1], lines[: after + 1]))
        return after

    while played == 40 or JOURNAL in flash.files():
        played = watch(f"play([{game.history[played]}])", played + 1)
    del cuts[:-3]  # leaving two moves and the fold
    played = watch(f"play([{game.history[played]}])", played + 1)
    watch("undo(2)", played - 2)

    kinds = [operation.kind for operations, _, _ in cuts for operation in operations]
    print(f"cut inside and after {kinds.count('erase')} erases, {kinds.count('program')} programs")
    assert set(kinds) == {"erase", "program"}
    for operations, before, after in cuts:
        for image in (image for each in operations for image in (each.halfway, each.after)):
            flash.restore(image)
            board = make_board(flash=Flash(ast.literal_eval(saver.exec("print(mount_afresh())"))))
            resumed = board.send("record")["lines"]
            assert resumed in (before, after)
            assert board.send("info")["set_aside"] == []
        assert resumed == after
