"""Boots the real loop on the stand-ins. / is littlefs, in the file on the command line."""

import gc
import json
import sys
import time

import machine
import vfs

gc.threshold(40_000)  # as main.py does

from seqboard_fw.runtime import guard  # noqa: E402
from seqboard_fw.runtime.devices import Devices  # noqa: E402
from seqboard_fw.runtime.loop import Loop  # noqa: E402

BLOCK_BYTES = 4096


class FlashFile:
    def __init__(self, path):
        self._file = open(path, "r+b")  # noqa: SIM115
        self._blocks = self._file.seek(0, 2) // BLOCK_BYTES

    def readblocks(self, block, buffer, offset=0):
        self._file.seek(block * BLOCK_BYTES + offset)
        self._file.readinto(buffer)

    def writeblocks(self, block, buffer, offset=0):
        self._file.seek(block * BLOCK_BYTES + offset)
        self._file.write(buffer)

    def ioctl(self, operation, _):
        return self._blocks if operation == 4 else BLOCK_BYTES if operation == 5 else 0


_flash = FlashFile(sys.argv[1])
if sys.argv[2] == "blank":
    vfs.VfsLfs2.mkfs(_flash, progsize=256)
vfs.umount("/")
for _folder in ("/proc", "/" + sys.argv[1].split("/")[1]):  # the latter has the firmware too
    vfs.mount(vfs.VfsPosix(_folder), _folder)
vfs.mount(vfs.VfsLfs2(_flash, progsize=256), "/")
board = Devices()
guard.CHIP = sys.platform  # the registers here are the stand-in's
loop = Loop(board, guard.Guard())
app, session = loop.app, loop.session


def wait(milliseconds):
    """Every step takes a millisecond, besides what it sleeps."""
    started = time.ticks_ms()
    while time.ticks_diff(time.ticks_ms(), started) < milliseconds:
        loop.step()
        time.sleep_ms(1)


def finger(key, is_down):
    bit = 1 << key % 10
    machine.pads[key // 10] = machine.pads[key // 10] & ~bit | bit * is_down


def touch(key, milliseconds=70):
    finger(key, True)
    wait(milliseconds)
    finger(key, False)
    wait(80)


def do(request):
    reply = json.loads("".join(loop._answer(request.encode())))
    assert reply["ok"], reply
    wait(20)
    return reply


def live():
    gc.collect()
    return gc.mem_alloc()


def allocated_by(act):
    live()
    gc.disable()
    before = gc.mem_alloc()
    act()
    allocated = gc.mem_alloc() - before
    gc.enable()
    return allocated


def report(**figures):
    assert not loop._saves.is_failing
    print(json.dumps(figures))
