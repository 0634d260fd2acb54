"""Twelve phones play a whole game through the server. The test puts the bench's phones at /."""

import gc
import sys

import vfs

# The Wi-Fi's and the phones' files lie outside /data, and must not land in this computer's root.
folder, _, flash = sys.argv[1].rpartition("/")
sys.argv[1] = "/" + flash
firmware, root = vfs.VfsPosix(sys.path[-1]), vfs.VfsPosix(folder)
vfs.umount("/")
vfs.mount(firmware, "/firmware")
vfs.mount(root, "/")
sys.path[:] = ["/firmware", "/"]

import seqboard_fw.boards.pins  # noqa: E402, F401

gc.collect()
bare = gc.mem_alloc()

import bench_phones  # noqa: E402
import machine  # noqa: E402, F401

air = bench_phones.Air()
gc.collect()
stand_ins = gc.mem_alloc() - bare

from rig import FlashFile, allocated_by, app, loop, report, session, time, wait  # noqa: E402

# littlefs, since the folder cannot rename a file while it is mounted like this.
blocks = FlashFile("/root.bin")
vfs.VfsLfs2.mkfs(blocks)
vfs.umount("/")
vfs.mount(vfs.VfsLfs2(blocks), "/")

SAMPLE_STEPS = 200
frees, steps = [1 << 29], [0]


def step():
    loop.step()
    time.sleep_ms(1)
    steps[0] += 1
    if steps[0] % SAMPLE_STEPS == 0:
        gc.collect()
        frees[0] = min(frees[0], gc.mem_free())


session.new_game("players=12 sides=3 seed=1")
wait(500)
requests = bench_phones.play(air, loop, 1000, step)
while air.waiting or app.wifi._server._clients:
    loop.step()
wait(6000)
idle = allocated_by(lambda: wait(1400))
report(
    stand_ins=stand_ins + air.phones_bytes,
    heap=gc.mem_free() + gc.mem_alloc(),
    least_free=frees[0],
    requests=requests,
    result=session.game.result,
    idle=idle,
)
