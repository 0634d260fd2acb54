"""The whole firmware in mid-game. A disk in RAM covers /data, so no saved game is touched."""

import gc
import time

import vfs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from seqboard_fw.runtime.guard import Guard
    from seqboard_fw.runtime.loop import Loop

BLOCK_BYTES = 512
BLOCKS = 16
SETTLE_MS = 200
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


def run_for(loop: "Loop", milliseconds: int) -> tuple[int, int]:
    """How many steps that was, and how many frames."""
    lights, started = loop.app.lights, time.ticks_ms()
    steps = frames = 0
    while time.ticks_diff(time.ticks_ms(), started) < milliseconds:
        lights.colours[0] = 1  # a corner is never this dark, so any frame overwrites it
        loop.step()
        steps, frames = steps + 1, frames + (lights.colours[0] != 1)
    return steps, frames


def play_a_round(loop: "Loop") -> None:
    game = loop.session.current_game()
    loop.session.play(game.legal_moves()[0])
    while game.turn and game.can_go_on():
        loop.step()


def measure(position: str) -> dict[str, float]:
    disk = RamDisk()
    littlefs: Any = vfs.VfsLfs2  # its stub takes it for a block device
    littlefs.mkfs(disk)
    vfs.mount(littlefs(disk), "/data")
    figures: dict[str, float] = {}
    bare = live()
    gc.threshold(40_000)  # as main.py does
    from seqboard_fw.hardware.devices import Devices
    from seqboard_fw.runtime.guard import Guard
    from seqboard_fw.runtime.loop import Loop
    from seqboard_fw.ui import keys

    def play(guard: "Guard") -> None:
        board = Devices()
        loop = Loop(board, guard)
        loop.session.new_game(position)
        if loop.session.current_game().options.computers:  # so does the computer's
            play_a_round(loop)
        for key in (keys.MENU, keys.BACK):  # the menus' code leaves its names behind
            run_for(loop, SETTLE_MS)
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
        board.leds.show(loop.app.frame())
        repainted = gc.mem_alloc() - before
        figures.update(
            live=live() - bare,
            free=gc.mem_free() + bare,
            collection_ms=collection / 1000,
            frames_a_second=1000 * frames / WATCH_MS,
            bytes_a_step=idle / steps,
            bytes_a_frame=repainted,
        )
        game = loop.session.current_game()
        loop.session.play(game.legal_moves()[0])
        figures["thinking"] = 0
        for _ in range(LOOKS):
            run_for(loop, 100)
            figures["thinking"] = max(figures["thinking"], live() - bare)

    Guard().run(play)
    return figures
