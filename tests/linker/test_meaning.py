"""Linking changes no program's meaning."""

from seqboard.build.linker import Linked

LOAD = "from seqboard_fw.runtime.code_parts import PAGE, load, vacate\n"


def test_names_that_clash_stay_apart(firmware, both_print):
    sources = firmware(
        """
        from seqboard_fw import left
        from seqboard_fw.right import size as other, Box
        size = 1
        print(size, left.size(), other(), Box().size, [size for size in (7,)][0], size)
        """,
        left="_step = 2\ndef size(): return _step",
        right="""
        _step = 3
        def size(): return _step
        class Box:
            _step = 4
            size = _step + 1
        """,
    )
    both_print(sources, "1 2 3 5 7 1")


def test_constants_are_folded_across_modules(firmware, both_print):
    sources = firmware(
        "from seqboard_fw import sums\nprint(sums.DOWN ** 2, sums.BOTH, sums.NAME)",
        base="from micropython import const\nSTEP = const(3)",
        sums="""
        from micropython import const
        from seqboard_fw.base import STEP
        DOWN = const(-STEP)
        BOTH = const(DOWN * STEP | 1 << 8)
        NAME = const("text")
        """,
    )
    both_print(sources, "9 -9 text")
    assert b"(-3) ** 2, -9," in Linked(sources).files["main.py"]


def test_keywords_closures_globals_and_formats(firmware, both_print):
    sources = firmware(
        """
        from seqboard_fw.things import Counter, bump, total, worded
        counter = Counter(start=2)
        bump(); bump()
        print(counter.adder(amount=3)(), getattr(counter, "count"), total(), worded(**{"who": 7}))
        """,
        things="""
        _total = 0
        def bump():
            global _total
            _total += 1
        def total(): return _total
        def worded(who, width=3): return f"{{{who:0{width}d}}}{'x'!r}"
        class Counter:
            def __init__(self, start): self.count = start
            def adder(self, amount):
                def add():
                    nonlocal amount
                    amount += 1
                    self.count += amount
                    return self.count
                return add
        """,
    )
    both_print(sources, "6 6 2 {007}'x'")


def test_a_subclass_and_its_base_keep_their_own_attributes(firmware, both_print):
    sources = firmware(
        "from seqboard_fw.core import Child\nprint(*Child().both())",
        core="""
        class Base:
            def __init__(self): self._first = 1
            def _second(self): return 0
            def both(self): return self._first, self._second()
        class Child(Base):
            def __init__(self):
                super().__init__()
                self._third = 2
            def _second(self): return self._third
        """,
    )
    both_print(sources, "1 2")


def test_a_module_beside_the_package_can_call_the_firmwares_objects(firmware, both_print):
    sources = firmware(
        "import driver\nfrom seqboard_fw.core import Lamp\nprint(driver.Strip().shine(Lamp()))",
        core="class Lamp:\n    def shine(self): return 0\n    def colour(self): return 5",
    )
    sources["driver.py"] = b"class Strip:\n    def shine(self, lamp): return lamp.colour()"
    both_print(sources, "5")


def test_a_module_that_is_imported_for_its_effect_runs(firmware, both_print):
    both_print(firmware("import seqboard_fw.loud\nprint(2)", loud="print(1)"), "1 2")


def test_a_byte_order_mark_and_windows_line_ends_make_no_difference(firmware):
    sources = firmware("from seqboard_fw.a import f\nprint(f())\n", a="def f():\n    return 'č'\n")
    saved = {path: b"\xef\xbb\xbf" + text.replace(b"\n", b"\r\n") for path, text in sources.items()}
    assert Linked(saved).files == Linked(sources).files


GAME = """
class Rules:
    def __init__(self): self.moves = []
    def undo(self): return "un"
class Game(Rules):
    def play(self): self.moves.append(1)
    def undo(self): return super().undo() + "done" * self.moves.pop()
    def never_called(self): return "unheard-of"
"""
PARTS = {
    "core": GAME,
    "one": "from seqboard_fw.core import Game\ndef start(): return Game()",
    "two": "def back(game): return game.undo()",
    "errand": "def back(game): return game.undo()",
}


def test_a_method_comes_and_goes_with_the_parts_that_call_it(firmware, both_print):
    main = """
    game = load("one:start")()
    for part in ("two:back", "errand:back", "two:back"):
        game.play()
        print(load(part)(game))
    vacate(PAGE)
    game.play()
    print(load("errand:back")(game))
    """
    sources = firmware(LOAD + main.replace("\n    ", "\n"), **PARTS)
    both_print(sources, "undone " * 4)
    linked = Linked(sources)

    def text_of(part):
        return b"".join(linked.files[f"seqboard_fw/{name}.py"] for name in linked.files_of(part))

    assert [b"'done'" in text_of(part) for part in ("core", "two", "errand")] == [False, True, True]
    assert not any(b"unheard-of" in text for text in linked.files.values())


def test_a_method_that_is_handed_on_outlives_the_part_that_handed_it_on(firmware, both_print):
    core = """
    class Bell:
        def hang_up(self, hooks): hooks += [self.ring, lambda: self.chime()]
        def ring(self): return self.chime()
        def chime(self): return "ding"
    """
    one = "from seqboard_fw.core import Bell\ndef start(hooks): Bell().hang_up(hooks)"
    main = 'hooks = []\nload("one:start")(hooks)\nvacate(PAGE)\nprint(hooks[0](), hooks[1]())'
    both_print(firmware(LOAD + main, core=core, one=one), "ding ding")


def test_a_place_holds_one_part_at_a_time(firmware, run):
    main = """
    import sys
    for part in ("one:name", "two:name", "errand:name"):
        print(load(part)(), len([name for name in sys.modules if name.startswith("fw")]))
    """
    parts = {name: f"def name(): return {name!r}" for name in ("one", "two", "errand")}
    linked = Linked(firmware(LOAD + main.replace("\n    ", "\n"), **parts))
    assert run(linked.files).split() == ["one", "2", "two", "2", "errand", "3"]
