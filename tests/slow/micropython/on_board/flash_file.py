"""Mounts littlefs at /, as a Pico has it, in the file on the command line."""

import sys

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


_flash = FlashFile(sys.argv[1])
if sys.argv[2] == "blank":
    vfs.VfsLfs2.mkfs(_flash, progsize=256)
vfs.umount("/")
for _folder in ("/proc", "/" + sys.argv[1].split("/")[1]):  # the latter has the firmware too
    vfs.mount(vfs.VfsPosix(_folder), _folder)
vfs.mount(vfs.VfsLfs2(_flash, progsize=256), "/")
