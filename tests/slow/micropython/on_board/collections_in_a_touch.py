"""Touches a cell with the next collection only a few bytes away, and sees whether it comes."""

import gc

import machine
from rig import do, finger, loop, report, wait


def is_collected_before_the_light(bytes_to_go):
    gc.collect()
    for _ in range((gc.threshold() - bytes_to_go) // 16):
        object()
    before, frames = gc.mem_alloc(), machine.frames[0]
    finger(44, True)
    while machine.frames[0] == frames:
        loop.step()
    is_collected = gc.mem_alloc() < before
    finger(44, False)
    wait(400)
    return is_collected


def count():
    return sum([is_collected_before_the_light(bytes_to_go) for bytes_to_go in range(32, 200, 16)])


do("new computer=2 first=1 seed=1")
wait(4000)
collected = count()
loop._heap.allow_collection = lambda _: None
report(collected=collected, without_the_guard=count())
