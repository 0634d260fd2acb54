"""Phones play a whole game through the server, which was started from the menus."""

import gc
import sys

from seqboard_fw.hardware import pins

gc.collect()
bare = gc.mem_alloc()

import bench_phones  # noqa: E402
import flash_file  # noqa: E402, F401
import machine  # noqa: E402, F401

air = bench_phones.Air()
gc.collect()
stand_ins = gc.mem_alloc() - bare

from rig import allocated_by, app, loop, report, session, time, touch, wait  # noqa: E402

from seqboard_fw.ui import keys  # noqa: E402

SAMPLE_STEPS = 200
frees, steps = [1 << 29], [0]


def step():
    loop.step()
    time.sleep_ms(1)
    steps[0] += 1
    if steps[0] % SAMPLE_STEPS == 0:
        gc.collect()
        frees[0] = min(frees[0], gc.mem_free())


def press(*buttons):
    for key in buttons:
        touch(key)
        wait(400)
    return type(app.top()).__name__


# Each of these screens leaves its names behind.
pins.HAS_RADIO = True
wait(500)
assert press(keys.DOWN, keys.OK) == "NewGame"
app.start_game(sys.argv[3])
assert press(keys.OK, keys.MENU, keys.UP, keys.OK, keys.DOWN, keys.OK) == "Invitation"
wait(2000)
app.close_all()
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
