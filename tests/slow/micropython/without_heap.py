"""For MicroPython: plays a game at the levels on its input, with the heap locked in slices."""

import json
import sys

import micropython

from seqboard_fw.sequence.computer import Thinker
from seqboard_fw.sequence.game import Game
from seqboard_fw.sequence.options import Options

game, thinker, played = Game(Options(sys.argv[1])), Thinker(), []
for level in json.loads(sys.stdin.read()):
    thinker.start(game, level, len(game.history))
    micropython.heap_lock()
    try:
        while not thinker.think():
            pass
    finally:
        micropython.heap_unlock()
    played.append(thinker.move)
    game.play(thinker.move)
print(json.dumps(played))
