"""A seeded monkey: it touches, holds, pulls the plug and breaks things.

MONKEY_EVENTS=100000 MONKEY_SEED=2 pytest -s tests/faults/test_monkey.py
"""

import os
import random
import re
from collections import Counter

import pytest

from seqboard_fw.ui.keys import BUTTON_NAMES
from seqboard_sim.circuit import FAULTS
from seqboard_sim.display_text import UNREADABLE
from support.catalogues import TRANSLATIONS, foreign_words
from support.engine import Engine
from support.reference import CELLS, PACK, SUPPLY, TABLES, WINDOWS, span

EVENTS = int(os.environ.get("MONKEY_EVENTS", "8000"))  # fingers down, fingers up, and faults
SEED = int(os.environ.get("MONKEY_SEED", "1"))
CELLS_OF_SPAN = {span(window): window for window in WINDOWS}


class Monkey:
    def __init__(self, board, seed, language="en"):
        self.board = board
        self.language = language
        self.chance = random.Random(seed)
        self.pads = [*BUTTON_NAMES, "OK", "OK", "DOWN"]
        self.pads = self.pads * 8 + (CELLS if board.circuit.is_pcb else [])
        self.counts = Counter()
        self.events = 0
        self.broken = None
        self.healthy_from_ms = 0
        self.last_game = (None, 0, None)

    def act(self):
        weights = {
            self.tap: 600,
            self.try_to_play: 300,
            self.fumble: 50,
            self.pause: 12,
            self.check: 20,
            self.break_or_mend: 5,
            self.power_cycle: 2,
            self.crash: 1,
            self.new_game: 2,
        }
        (action,) = self.chance.choices(list(weights), list(weights.values()))
        self.counts[action.__name__] += 1
        action()
        self.look()

    def finger(self, pad, is_down, then_ms):
        self.events += 1
        self.board.finger(pad, is_down)
        self.board.wait(then_ms)

    def tap(self, pad=None):
        pad = pad or self.chance.choice(self.pads)
        self.finger(pad, True, 70)
        self.finger(pad, False, 100)

    def try_to_play(self):
        if "▲▼" in self.board.screen()[7] and self.chance.random() < 0.4:
            self.tap("BACK")  # or it would spend its life in the menus
        elif self.board.circuit.is_pcb:
            playable = re.findall(r"[a-j]\d+", " ".join(self.board.send("legal").get("moves", [])))
            cell = self.chance.choice(playable or CELLS)
            self.tap(cell)
            self.tap(cell)
        else:
            self.tap(self.chance.choice(BUTTON_NAMES[:4]))
            self.tap("OK")

    def fumble(self):
        pads = self.chance.sample(self.pads, self.chance.randint(1, 4))
        for is_down in (True, False):
            for pad in pads:
                self.finger(pad, is_down, self.chance.choice([0, 10, 35, 80]))

    def pause(self):
        pad = self.chance.choice(self.pads)
        self.finger(pad, self.chance.random() < 0.3, 2200)
        self.finger(pad, False, 0)

    def break_or_mend(self):
        board, self.events = self.board, self.events + 1
        if self.broken:
            board.fault(self.broken, "none")
            self.broken, self.healthy_from_ms = None, board.now_ms + 1600
        elif self.chance.random() < 0.5:
            self.broken = self.chance.choice([*board.circuit.parts, "flash"])
            faults = board.FLASH_FAULTS if self.broken == "flash" else FAULTS
            board.fault(self.broken, self.chance.choice(faults))

    def restart(self, how):
        board, self.events = self.board, self.events + 1
        board.wait(100)
        board.press("MENU")  # usually holds the computer still
        before, was_saved = self.record(), board.send("info")["saving"]
        how()
        if was_saved and self.broken != "flash":
            assert "set aside" not in board.text()
            assert self.record()[: len(before)] == before

    def power_cycle(self):
        self.restart(self.board.power_cycle)

    def crash(self):
        self.board.power_cycle()  # three in a row would rightly be taken for a boot loop
        self.restart(
            lambda: (
                self.chance.choice([self.board.crash] * 4 + [self.board.hang])(),
                self.board.wait(8400),
            )
        )

    def new_game(self):
        players, sides = self.chance.choice(TABLES)
        pick = self.chance.choice
        keys = f"players={players} sides={sides} goal={pick('112')} "
        keys += f"cards={pick(['real', 'dealt', 'open'])} help={pick(['none', '1'])}"
        keys += f" draw={pick(['auto', 'manual'])} computer={pick(['none', 'none', '2'])}"
        assert self.board.send(f"new {keys}")["ok"]

    def record(self):
        lines, start = [], 0
        while start is not None:
            reply = self.board.send(f"record current {start}")
            lines, start = lines + reply.get("lines", []), reply.get("next")
        return lines

    def look(self):
        board = self.board
        assert board.circuit.leds.most_ma <= 300
        if not self.broken and board.now_ms > self.healthy_from_ms:
            if UNREADABLE in board.text():
                board.wait(60)  # large type was half drawn
            text = board.text()
            assert "…" not in text, f"cut off: {board.screen()}"
            assert UNREADABLE not in text
            assert "\N{REPLACEMENT CHARACTER}" not in text
            if self.language != "en" and not text.startswith("[facing"):
                self.look_for_english(text)

    def look_for_english(self, text):
        if not foreign_words(self.language, text):
            return
        if self.board.send("config")["settings"]["language"] == self.language:
            self.board.wait(60)  # the display was half drawn
            assert self.board.text().startswith("[facing") or not foreign_words(
                self.language, self.board.text()
            ), self.board.screen()
        else:  # it has found the menu of languages, or pulled the plug on a failing flash
            assert self.board.send(f"config language={self.language}")["ok"]

    def check(self):
        """The state obeys the rules, and is what the board's own record leads to."""
        record, state = self.record(), self.board.send("state")
        if record and record == self.record():
            assert Engine(record[0], *[f"play {move}" for move in record[1:]]).state() == state
            check_invariants(state)
            line, moves, result = self.last_game
            self.counts["moves"] += max(0, len(record) - 1 - (moves if line == record[0] else 0))
            self.counts["games finished"] += bool(state["result"]) and (line, result) != (
                record[0],
                state["result"],
            )
            self.last_game = (record[0], len(record) - 1, state["result"])


def check_invariants(state):
    marks = dict(zip(CELLS, "".join(state["board"]), strict=True))
    for side, left in state["chips"].items():
        assert left + list(marks.values()).count(side) == SUPPLY[side]
        fives = [set(CELLS_OF_SPAN[name]) for name in state["sequences"][side]]
        assert all(marks[cell] in (side, "*") for five in fives for cell in five)
        assert all(len(a & b) <= 1 for a in fives for b in fives if a is not b)
    seen = Counter(state["discards"] + [card for hand in state["hands"] for card in hand])
    assert not seen - PACK
    assert seen.total() + state["deck"] in (0, PACK.total())


RUNS = [("en", "pcb", 0.7), ("en", "kit", 0.3)]
RUNS += [(code, build, 0.1) for code in TRANSLATIONS for build in ("pcb", "kit")]


@pytest.mark.parametrize(("language", "build", "share"), RUNS)
def test_the_monkey_breaks_nothing(make_board, language, build, share):
    seed = SEED if language == "en" else f"{language} {SEED}"
    monkey = Monkey(make_board(build, seed=SEED), seed, language)
    assert monkey.board.send(f"config language={language}")["ok"]
    monkey.new_game()
    while monkey.events < share * EVENTS:
        monkey.act()
    monkey.check()
    print(
        f"\n{build}: {monkey.events} events in {monkey.board.now_ms // 60_000} minutes",
        dict(monkey.counts),
    )
    assert monkey.counts["moves"] > EVENTS * share / 500
