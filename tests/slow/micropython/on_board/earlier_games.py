"""First run: fills the archive, and saves each file as Notepad can. Second: resumes a game."""

import os

from rig import app, do, report, session, touch, wait

from seqboard_fw.ui import keys

if session.game is None:
    do("config level=3")
    for _ in range(20):
        do("new cards=real first=1 goal=1 b=b1,c1,d1")
        do("play @e1")
        do("new cards=real first=1")
        do("play @e5")
    do("new cards=real first=1")
    do("play @b2")
    for path in ("/data/settings.txt", "/data/game.txt", "/data/journal.txt"):
        with open(path, "rb") as file:
            text = file.read().replace(b"brightness=5", b"brightness=2\nrubbish")
        with open(path, "wb") as file:
            file.write(b"\xff\xfe")
            for byte in text.replace(b"\n", b"\r\n")[:-2]:
                file.write(bytes((byte, 0)))
    report()
else:
    app.close_all()
    touch(keys.MENU)
    while app.top().entries()[app.top()._chosen].label != "Earlier games":
        touch(keys.UP)
    for _ in range(3):
        touch(keys.OK)
        wait(600)
    report(
        settings=do("config")["settings"],
        games=do("games"),
        current=do("record current")["lines"][1:],
        replaced=do("record 1021")["lines"][1:],
        files=sorted(os.listdir("/data")),
    )
