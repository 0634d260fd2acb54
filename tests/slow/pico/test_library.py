"""The simulator offers one's own firmware no module and no name that a real Pico lacks."""

import ast

from seqboard_base.firmware_path import FIRMWARE
from seqboard_sim.standins import library, modules
from seqboard_sim.standins.runtime import Runtime

# The emulated Pico is built without micropython-lib and TLS, which bring these.
ONLY_IN_STOCK = {"asyncio", "uasyncio", "cryptolib", "dht", "ds18x20", "neopixel", "onewire"}
# Only the compiler knows these.
NO_ATTRIBUTES = {"native", "viper"}


def test_the_modules_and_their_names(repl, board):
    offered = modules.build(Runtime(board.processor), FIRMWARE)[0]
    listing = repl.exec("help('modules')").partition("Plus any")[0].split()
    real = {name for name in listing if name[0] != "_" or name == "_thread"}
    assert {*offered, *library.NOT_MODELLED, "builtins"} - ONLY_IN_STOCK == real
    for name in offered.keys() - ONLY_IN_STOCK:
        ours = {each for each in dir(offered[name]) if each[0] != "_"} - NO_ATTRIBUTES
        assert ours <= set(ast.literal_eval(repl.exec(f"print(dir(__import__({name!r})))"))), name
