"""Random touches. Now and then it returns to one fixed scene and weighs the heap there."""

import sys
from array import array

import vfs
from rig import app, do, finger, live, loop, report, session, touch, wait
from unix_leak import forget_loaded_code

from seqboard_fw.common.rng import Rng
from seqboard_fw.sequence import moves
from seqboard_fw.ui import keys

WEIGHINGS = 10
FOLDER = 0x4000
NEVER_ON_A_PICO = ("wifi.mpy", "phone_server.mpy", "stdio.mpy")
TABLES = (
    "computer=2",
    "players=3 help=1,2 open=1",
    "cards=real goal=1 b=b1,c1,d1",
    "players=4 computer=2,4 draw=manual",
)

rng = Rng(1)
screens = set()
played = 0


def act():
    """Returns how many touches it made."""
    global played
    game, roll = session.game, rng.below(100)
    if roll < 35 and game.can_go_on():
        legal = game.legal_moves()
        move, before = legal[rng.below(len(legal))], len(game.history)
        for _ in range(2):
            touch(moves.cell_of(move) if moves.has_cell(move) else keys.OK)
        played += len(game.history) > before
        return 2
    if roll < 85:
        touch(keys.FIRST_BUTTON + rng.below(10))
    elif roll < 95:
        touch(rng.below(100), rng.below(600))
    elif roll < 99:
        resting = rng.below(keys.KEY_COUNT)
        finger(resting, True)
        touch(rng.below(keys.KEY_COUNT), rng.below(2500))
        finger(resting, False)
    elif rng.below(4):
        app.close_all()
    else:
        do("new " + TABLES[rng.below(len(TABLES))])
    return 1


def learn_every_name(folder):
    """The names that code brings in are never freed, so they are all in before any weighing."""
    for name, kind, *_ in vfs.VfsPosix(folder).ilistdir("/"):
        path = folder + "/" + name.split(".")[0]
        if kind == FOLDER and name[0] != "." and name != "released":
            learn_every_name(path)
        elif name.endswith(".mpy") and name[0] != "_" and name not in NEVER_ON_A_PICO:
            __import__(path.replace("/", "."))
            loop._on_demand.release()
            loop._on_demand.release_computer()
            live()  # as the loop collects after a menu


def weigh():
    do("lastwill new players=2 seed=1")
    do("lastwill end")
    do("new computer=2 first=1 seed=1")
    wait(3000)
    forget_loaded_code()
    return live()


heaps = array("I", [0] * WEIGHINGS)
if sys.argv[4] == "every name":
    learn_every_name("seqboard_fw")
weigh()
touches = 0
for weighing in range(WEIGHINGS):
    while touches < int(sys.argv[3]) // WEIGHINGS * (weighing + 1):
        touches += act()
        if touches % 100 < 2:
            forget_loaded_code()
        screens.add(type(app.top()).__name__)
    heaps[weighing] = weigh()
report(touches=touches, played=played, screens=sorted(screens), heaps=list(heaps))
