"""MicroPython keeps each name that it has met, in pools that double in size."""

import re

from seqboard import bundle
from seqboard.simulation import emulation
from seqboard_sim.emulator.repl import Repl

IN_SEVEN_POOLS = 2540  # the eighth would need a gap of 18 KB
MADE_IN_PLAY = 60  # such as single letters
ONLY_ON_A_PICO_W = ("wifi.mpy", "phone_server.mpy")
LOAD_EACH = """\
import gc, micropython
import seqboard_fw.hardware.devices, seqboard_fw.runtime.loop
for name in {}.split():
    code = seqboard_fw.runtime.on_demand.OnDemand()
    __import__("seqboard_fw." + name)
    code.release()
    code.release_computer()
    gc.collect()
micropython.qstr_info()
"""


def test_the_names_of_every_module_fit_seven_pools(uf2, compiled):
    names = [
        path.removeprefix("seqboard_fw/").removesuffix(".mpy").replace("/", ".")
        for path in compiled
        if re.fullmatch(r"seqboard_fw/(?!released).*[a-z0-9]\.mpy", path)
        and not path.endswith(ONLY_ON_A_PICO_W)
    ]
    repl = Repl(emulation.new_board(uf2, compiled | {bundle.MAIN: b""}).pico)
    printed = repl.exec(LOAD_EACH.format(repr(" ".join(names))), 60_000)
    print(printed)
    assert len(names) > 100
    assert int(re.search(r"n_qstr=(\d+)", printed)[1]) + MADE_IN_PLAY <= IN_SEVEN_POOLS
