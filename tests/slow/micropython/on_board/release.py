"""The live heap as Sequence and Last Will take turns on the table."""

import sys

from rig import do, live, report, wait


def look():
    wait(5000)
    return live(), [name for name in sys.modules if "last_will" in name]


sequence, last_will = [], []
for _ in range(4):
    do("new cards=real seed=1")
    sequence.append(look())
    do("lastwill new players=5 seed=1")
    last_will.append(look())
report(sequence=sequence, last_will=last_will)
