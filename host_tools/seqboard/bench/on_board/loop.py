"""The whole firmware in mid-game. A disk in RAM covers /data, so no saved game is touched."""

import gc
import time

import vfs

from seqboard_fw.runtime.code_parts import load, vacate
from seqboard_fw.runtime.guard import Guard
from seqboard_fw.runtime.loop import Loop
from seqboard_fw.ui import keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    BARE = 0  # the heap in use before the firmware was loaded

gc.collect()
WITH_THE_CORE = gc.mem_alloc()  # and with nothing of this script's yet

BLOCK_BYTES = 512
BLOCKS = 16
SETTLE_MS = 500
LOOKS = 9  # 100 ms apart, while the computer is loaded and thinks
WATCH_MS = 1400  # long enough for the loop to check every part


class RamDisk:
    def __init__(self) -> None:
        self._data = memoryview(bytearray(BLOCK_BYTES * BLOCKS))

    def readblocks(self, block: int, buffer: bytearray, offset: int = 0) -> None:
        start = block * BLOCK_BYTES + offset
        buffer[:] = self._data[start : start + len(buffer)]

    def writeblocks(self, block: int, buffer: bytearray, offset: int = 0) -> None:
        start = block * BLOCK_BYTES + offset
        self._data[start : start + len(buffer)] = buffer

    def ioctl(self, operation: int, _: int) -> int:
        return {4: BLOCKS, 5: BLOCK_BYTES}.get(operation, 0)


def live() -> int:
    gc.collect()
    return gc.mem_alloc()


def run_for(loop: Loop, milliseconds: int) -> tuple[int, int]:
    """How many steps that was, and how many frames."""
    lights, started = loop.app.lights, time.ticks_ms()
    steps = frames = 0
    while time.ticks_diff(time.ticks_ms(), started) < milliseconds:
        lights.colours[0] = 1  # a corner is never this dark, so any frame overwrites it
        loop.step()
        steps, frames = steps + 1, frames + (lights.colours[0] != 1)
    return steps, frames


def make_a_move(loop: Loop) -> None:
    legal = load("protocol.game_requests:legal")(loop.session, "")
    load("protocol.game_requests:play")(loop.session, legal["moves"][0])


def measure(position: str, parts: dict[int, list[str]]) -> dict[str, float]:
    """`parts` has a reference into each part, by its place."""
    littlefs: Any = vfs.VfsLfs2  # its stub takes it for a block device
    disk = RamDisk()
    littlefs.mkfs(disk)
    vfs.mount(littlefs(disk), "/data")
    bare = BARE + live() - WITH_THE_CORE
    figures: dict[str, float] = {}
    for place, references in parts.items():  # each leaves its names behind
        for reference in references:
            load(reference)
        vacate(place)

    with Guard() as guard:
        loop = Loop(guard)
        load("protocol.table_requests:new")(loop.session, position)
        make_a_move(loop)
        run_for(loop, SETTLE_MS)
        game = loop.session.game
        while game and game.options.computers and game.turn:
            loop.step()
        for key in (keys.MENU, keys.BACK):
            loop.app.press(key)
            loop.app.tap(key)
            run_for(loop, SETTLE_MS)
        started = time.ticks_us()
        gc.collect()
        collection = time.ticks_diff(time.ticks_us(), started)
        loop.step()
        before = gc.mem_alloc()
        steps, frames = run_for(loop, WATCH_MS)
        idle = gc.mem_alloc() - before - 16  # the pair that came back
        before = gc.mem_alloc()
        loop.app.redraw()
        loop.devices.leds.show(loop.app.frame())
        repainted = gc.mem_alloc() - before
        figures.update(
            live=live() - bare,
            collection_ms=collection / 1000,
            frames_a_second=1000 * frames / WATCH_MS,
            bytes_a_step=idle / steps,
            bytes_a_frame=repainted,
            thinking=0,
        )
        make_a_move(loop)
        run_for(loop, SETTLE_MS // 2)  # for the request's code to go
        for _ in range(LOOKS):
            run_for(loop, 100)
            figures["thinking"] = max(figures["thinking"], live() - bare)
    return figures
