"""Makes the unix port look like a Pico, with the firmware's folder on its flash.

The command line names a file for the flash, says if that is blank or used, and names the folder.
Standard input has the modules to import first and the script's argument, as JSON.
"""

import json
import os
import select
import sys
import time

import machine
import vfs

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


class Implementation:
    version, _machine = sys.implementation.version, "a stand-in for an RP2040"


class Sys:
    stdin = stdout = select.cable
    implementation, modules, path = Implementation, sys.modules, sys.path

    @staticmethod
    def print_exception(error, _):
        sys.print_exception(error)


with open(sys.argv[3] + "/main.py") as _file:
    MAIN = _file.read()
_modules, ARGUMENT = json.load(sys.stdin)

_flash = FlashFile(sys.argv[1])
if sys.argv[2] == "blank":
    vfs.VfsLfs2.mkfs(_flash, progsize=256)
vfs.umount("/")
vfs.mount(vfs.VfsLfs2(_flash, progsize=256), "/")
vfs.mount(vfs.VfsPosix(sys.argv[3] + "/seqboard_fw"), "/seqboard_fw")
os.chdir("/")
sys.path[:] = [""]
# Linked code asks for these with a `u` in front.
sys.modules.update(sys=Sys, umachine=machine, uos=os, uselect=select, utime=time)
for _name in _modules:
    __import__(_name)
