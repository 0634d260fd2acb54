"""Bytes allocated by a scan, a frame and the idle loop, in each kind of scene."""

import gc

import machine
from rig import allocated_by, app, do, finger, report, session, touch, wait

from seqboard_fw.ui import keys

POSITION = "first=1 b=b1,c1,d1,e5 g=e6,f6 hand1=5S,JD,JS,2H"
GLASS = (55, 56, 65, 66)


def scan():
    lines = session.game.board.lines
    for cell in range(100):
        lines.scan(0, cell)


def frame():
    app.lights_are_stale = True
    app.hardware.leds.show(app.frame())


def idle():
    wait(1400)  # a whole round of checks on the parts


def growth_during(act):
    """Negative after a collection, which is the only sign of large call frames that come and go."""
    gc.collect()
    for _ in range(20):
        bytearray(100)
    # More than those of two redraws of the display, and less than one in every step would add.
    gc.threshold(20_000)
    before = gc.mem_alloc()
    act()
    gc.threshold(-1)
    return gc.mem_alloc() - before


def with_a_large_frame(elapsed):
    a = b = c = d = e = f = g = h = i = j = k = elapsed  # noqa: F841
    type(app).tick(app, elapsed)


def look(scene):
    wait(250)  # for the loop to draw the scene, and collect the garbage of that
    frames[scene], before = allocated_by(frame), machine.frames[0]
    idles[scene] = growth_during(idle)
    shown[scene] = machine.frames[0] - before


frames, idles, shown = {}, {}, {}
look("home")
for name, table in (("alone", "computer=2"), ("secret hands", "players=2")):
    do(f"new {table} seed=1 {POSITION}")
    do("play 2H@h9")
    do("play " + do("legal")["moves"][0])
    wait(8100)  # for the offer of the card drawn to end
    look(name)
    touch(4)
    look(name + ", preview")
    touch(keys.MENU)
    look(name + ", menu")
    touch(keys.BACK)
touch(4)
assert session.game.board.sequences[0]
look("celebration")
do("config brightness=8 touch_threshold=30")  # which has MENU's signal watched
do("new goal=1 seed=1 " + POSITION)
do("play 5S@e1")
look("win")
for pad in GLASS:
    finger(pad, True)
wait(4000)  # for the show to end
look("under a glass")
for pad in GLASS:
    finger(pad, False)
wait(1000)
do("config build=kit buttons=push display=sh1106 led_panel=16x16 colour_order=grbw")
look("other parts")
do("config display=none")
look("no display")
do("config build=auto buttons=mpr121 display=ssd1306")
wait(200_000)
assert app.is_dimmed
look("dimmed")
do("lastwill new players=4 seed=1")
look("last will")
app.tick = with_a_large_frame
report(
    scan=allocated_by(scan),
    frames=frames,
    idles=idles,
    shown=shown,
    large_frames=growth_during(idle),
    control=allocated_by(lambda: bytearray(100)),
)
