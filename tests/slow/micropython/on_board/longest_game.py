"""Plays the game that it finds, or a new one, up to the limit on moves."""

from rig import do, report, session, touch, wait

from seqboard_fw.sequence.game import MOVE_LIMIT
from seqboard_fw.ui import keys

resumed = len(session.game.history) if session.game else 0
if resumed:
    touch(keys.BACK)
    touch(keys.OK)
    assert len(session.game.history) == resumed - 1
else:
    do("new players=12 cards=real first=1 seed=1")
while (count := len(session.game.history)) < MOVE_LIMIT:
    do("play " + "@x"[count % 2] + "bcdefghi"[count // 2 % 8] + "10")
wait(500)
report(resumed=resumed, state=do("state"), legal=do("legal")["moves"])
