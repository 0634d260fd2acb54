import copy
import itertools
import pickle
import random
import subprocess
import sys

import pytest

from seqboard import Game, Illegal, Malformed, Move, UsbBoard, View
from support.engine import Engine
from support.usb import over_usb


@pytest.fixture
def game():
    return Game(seed=1, first=1, hand1=["2H", "AS"])


@pytest.mark.parametrize(
    "keys", [{}, {"players": 6, "sides": 3, "draw": "manual"}, {"cards": "real", "computer": 2}]
)
def test_a_whole_game_agrees_with_the_protocol(keys):
    game, chance = Game(seed=5, **keys), random.Random(1)
    engine = Engine("new seed=5 " + " ".join(f"{key}={value}" for key, value in keys.items()))
    while not game.is_over and len(game.history) < 150:
        assert list(map(str, game.legal_moves())) == engine.legal()
        assert game.view(2) == View.from_reply(engine.do("view 2"))
        engine.do(f"play {game.play(chance.choice(game.legal_moves()))}")
        state = engine.state()
        assert {"ok": True} | game.state() == state
        assert (game.turn, game.result, game.board) == (
            state["turn"],
            state["result"],
            state["board"],
        )


@pytest.mark.parametrize("copied", [Game.copy, copy.copy, lambda g: pickle.loads(pickle.dumps(g))])
def test_a_copy_plays_on_apart_and_draws_the_same_cards(game, copied):
    other = copied(game)
    other.play("2H@e6")
    assert game.history == []
    game.play("2h @ E6")
    assert (game, game.state()) == (other, other.state())
    assert (game.undo(), game.view(1).hand) == (Move("2H@e6"), ["2H", "AS"])


@pytest.mark.parametrize(
    "retyped",
    [
        str.splitlines,
        str.encode,
        lambda text: text.encode("utf-16"),
        lambda text: f"# {'ø' * 99}\n".encode() * 6000 + text.encode(),  # over 1 MiB, in bytes
        lambda text: "\ufeff" + text.upper().replace("\n", "\r\n\r\n"),
        lambda text: iter(text.splitlines(keepends=True)),
    ],
)
def test_a_record_is_read_as_text_or_as_lines(game, retyped):
    game.play("2H@e6")
    assert Game.from_record(retyped(game.record())) == game


def test_a_move_is_a_value():
    move = Move("10h@F7=f7-j7")
    assert (move.kind, move.card, move.cell, move.fives) == ("place", "TH", "f7", ["f7-j7"])
    assert eval(repr(move)) == move == "TH@f7=f7-j7"
    assert {move, Move(move), Move("pass")} == {"TH@f7=f7-j7", "pass"}
    others = sorted(map(Move, ["xe6", "swap:2H", "penalty:g:2H", "pass"]))
    assert [(each.kind, each.card, each.cell) for each in others] == [
        ("pass", None, None),
        ("penalty", None, None),
        ("swap", "2H", None),
        ("lift", None, "e6"),
    ]


def test_changing_a_view_changes_no_game(game):
    view, before = game.view(1), game.state()
    for part in (view.hand, view.legal_moves, view.board, view.discards, view.chips):
        part.clear()
    assert game.state() == before
    assert len(game.view(1).legal_moves) == 4


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        ("game.play(-1)", TypeError, "a move must be a Move or text"),
        ("game.play(None)", Malformed, "not NoneType"),
        ("game.play(10**5000)", Malformed, "not int of that size"),
        ("game.play('')", Malformed, "is not a move"),
        ("game.play('2H@e6' * 10**6)", Malformed, "longer than 4096"),
        ("game.play('2H@e6\\nundo')", Malformed, "is not a cell"),
        ("game.play('\\ud800')", Malformed, "is not a move"),
        ("game.play('3H@f6')", Illegal, "Seat 1 holds no 3H"),
        ("game.play('2H@e6', seat=2)", Illegal, "seat 1's turn"),
        ("game.play('2H@e6', seat=0)", Malformed, "from 1 to 2"),
        ("game.is_legal('2H')", Malformed, "is not a move"),
        ("game.view(3)", Malformed, "from 1 to 2"),
        ("game.view(True)", TypeError, "a whole number"),
        ("game.view(1).chip_on('k1')", Malformed, "is not a cell"),
        ("game.view(1).card_on(5)", TypeError, "a cell must be text"),
        ("game.undo()", Illegal, "no move to undo"),
        ("game.suggest(0)", Malformed, "level must be a number from 1 to 4"),
        ("game.suggest(seed=-1)", Malformed, "seed must be"),
        ("Game(goal=1, b='b1,c1,d1,e1', locked='a1-e1').suggest()", Illegal, "The game is over"),
        ("game.playout(-1)", Malformed, "seed must be"),
        ("game.choices('2H@f6')", Illegal, "f6 shows 3H"),
        ("game.view(1).sample('x')", TypeError, "seed must be a whole number"),
        ("game.view(1).sample().record()", Illegal, "A sampled game has no record"),
        ("game.view(1).suggest(5)", Malformed, "level must be"),
        ("game.view(2).suggest()", Illegal, "seat 1's turn"),
        ("game.view(2).choices('2H@e6')", Illegal, "seat 1's turn"),
        ("Game(5)", Illegal, "no equal teams"),
        ("Game(2.0)", TypeError, "not float"),
        ("Game(seed=10**5000)", Malformed, "seed must be a number"),
        ("Game(plyers=2)", Malformed, "unknown key 'plyers'"),
        ("Game(cards='real seed=3')", Malformed, "cards cannot be"),
        ("Game(b=itertools.repeat('e5'))", Malformed, "longer than 4096"),
        ("Game.from_record(7)", TypeError, "its text or its lines"),
        ("Game.from_record('')", Malformed, "not a record"),
        ("Game.from_record('new\\n\\ndraw')", Illegal, "line 3: No card"),
        ("Game.from_record(b' ' * (2**20 + 1))", Malformed, "at most 1048576 characters"),
        ("Game.from_record(b' ' * 2**23)", Malformed, "at most 1048576 characters"),
        ("Game.from_record(itertools.repeat(''))", Malformed, "at most 1048576 characters"),
        ("UsbBoard(5)", TypeError, "the port must be text"),
    ],
)
def test_a_bad_argument_is_named_at_once(game, call, error, cause):
    before = game.record()
    with pytest.raises(error, match=cause):
        eval(call, globals() | {"game": game, "itertools": itertools})
    assert game.record() == before


def test_a_refusal_can_cross_to_another_process(game):
    with pytest.raises(Illegal) as raised:
        game.play("2H@f6")
    sent = pickle.loads(pickle.dumps(raised.value))
    assert (str(sent), sent.code) == ("f6 shows 3H, not 2H", "wrong_card")


def test_the_client_has_the_same_types_and_answers(board, game):
    def use(port):
        with UsbBoard(port) as usb:
            usb.new(seed=1, first=1, hand1=["2H", "AS"])
            assert (usb.view(1), usb.legal_moves()) == (game.view(1), game.legal_moves())
            with pytest.raises(Illegal, match="seat 1's turn"):
                usb.play("2H@e6", seat=2)
            for mistake in (lambda: usb.play("2H"), lambda: usb.new(goal=9)):
                with pytest.raises(Malformed):
                    mistake()
            usb.play("AS@b3")
            usb.undo()
            usb.play(game.play("2H@e6"), seat=1)
            assert (usb.game(), usb.suggest(2, 7)) == (game, game.suggest(2, 7))

    over_usb(board, use)
    assert board.screen()[2] == "Blue: 2♥ at e6"


@pytest.mark.parametrize("call", ["play('2H@f6')", "play('2H@e6', 2)", "play('draw')", "undo()"])
def test_a_refusal_over_usb_has_the_code_and_the_words_of_a_games(board, game, call):
    def refusal_of(table):
        with pytest.raises(Illegal) as raised:
            eval(f"table.{call}")
        sent = pickle.loads(pickle.dumps(raised.value))
        return sent.code, str(sent)

    def use(port):
        with UsbBoard(port) as usb:
            usb.new(seed=1, first=1, hand1=["2H", "AS"])
            return refusal_of(usb)

    assert over_usb(board, use) == refusal_of(game)


def test_importing_it_loads_no_other_package():
    code = """
import sys
before = set(sys.modules)
import seqboard
view = seqboard.Game().view(1)
view.sample().playout(), view.evaluate(), view._repr_svg_()
print(*{name.partition(".")[0] for name in sys.modules.keys() - before} - sys.stdlib_module_names)
"""
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert loaded == {"seqboard", "seqboard_base", "seqboard_fw", "micropython"}


def test_importing_it_loads_no_pygame_and_takes_no_name_from_the_user(tmp_path):
    for name in ("common.py", "main.py", "ui/__init__.py", "system/notes.py"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("WHOSE = 'mine'")
    code = """
import importlib.util, sys, seqboard
import common, main, ui, system.notes
with seqboard.SimulatedBoard() as board:
    board.press("OK")
print(common.WHOSE, main.WHOSE, ui.WHOSE, system.notes.WHOSE)
print(importlib.util.find_spec("ui.screen"), "pygame" in sys.modules)
"""
    printed = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True)
    assert printed.split() == ["mine"] * 4 + ["None", "False"]
