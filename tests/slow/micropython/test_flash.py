"""What flashing does to a board's files. Unix MicroPython runs the board's half, in a folder."""

import ast
import contextlib
import itertools
import os
import struct
import subprocess
import sys
import zipfile

import pytest

from seqboard import bundle, cli
from seqboard.device import upgrade
from seqboard.device.board_files import CHUNK_BYTES, BoardFiles
from seqboard.device.literals import literal
from seqboard.device.raw_repl import Connection, Runtime
from seqboard.install import firmware_files, other_source
from seqboard.simulation import unix_micropython
from seqboard_base.errors import Failure
from seqboard_base.firmware_path import FIRMWARE
from support.release import COMMIT, COMMIT_1_1, released_sources

SERVE = """
import io, sys
names = {}
while line := sys.stdin.readline():
    error = io.StringIO()
    try:
        exec(eval(line), names)
    except Exception as exception:
        sys.print_exception(exception, error)
    print(chr(4) + repr(error.getvalue()))
"""
OLD = {"a/x.mpy": b"x1", "a/same.mpy": b"", "gone/deep/y.mpy": b"y", "main.py": b"main"}
NEW = {
    "a/x.mpy": bytes(range(256)) * (CHUNK_BYTES // 200),
    "a/same.mpy": b"",
    "gone.mpy": b"g",
    "main.py": b"main",
}
THEIRS = {
    "data/x.py": b"game",
    "data/settings": b"s",
    "a/sensor.py": b"t",
    "boot.py": b"# nothing yet\r\n",
}
PICO_MPY = 0x1306


class CutOff(Exception):
    pass


class UnixBoard:
    """Stands where mpremote's transport does."""

    def __init__(self, process, root):
        self.process, self.root = process, root
        self.commands_left = float("inf")
        self.garble = lambda code: code

    def exec_raw(self, code, timeout):
        self.commands_left -= 1
        if self.commands_left < 0:
            raise CutOff
        print(ascii(self.garble(code)), file=self.process.stdin, flush=True)
        reply = ""
        while "\x04" not in reply:
            reply += next(self.process.stdout)
        printed, error = reply.split("\x04")
        return printed.encode(), ast.literal_eval(error).encode()

    def flash(self, files, sources=None, keep=()):
        board = BoardFiles(Connection(self))
        plan = firmware_files.make_plan(board, files, sources or {}, keep)
        firmware_files.carry_out(board, plan)
        return plan

    def put(self, files):
        for name, content in files.items():
            (self.root / name).parent.mkdir(parents=True, exist_ok=True)
            (self.root / name).write_bytes(content)

    def files(self):
        return {
            path.relative_to(self.root).as_posix(): path.read_bytes()
            for path in self.root.rglob("*")
            if path.is_file() and path.name != firmware_files.RECORD
        }


@pytest.fixture
def board(tmp_path):
    if unix_micropython.find() is None:
        pytest.skip(unix_micropython.HOW_TO_GET)
    words, environment = unix_micropython.command("-c", SERVE)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(words, env=environment, cwd=tmp_path, text=True, **pipes) as process:
        yield UnixBoard(process, tmp_path)


def test_an_update_copies_what_changed_and_removes_only_its_own(board):
    board.put(THEIRS)
    board.flash(OLD)
    plan = board.flash(NEW)
    assert (plan.copy, plan.remove) == (["a/x.mpy", "gone.mpy"], ["gone/deep/y.mpy"])
    assert board.files() == NEW | THEIRS
    # An empty folder would be imported in place of gone.mpy.
    assert not (board.root / "gone").exists()


def test_flashing_again_writes_nothing(board):
    def stamps():
        return {path: path.stat().st_ctime_ns for path in board.root.rglob("*")}

    many = NEW | {f"b/{number}.mpy": bytes([number]) for number in range(70)}
    board.flash(many)
    before = stamps()
    assert board.flash(many).copy == []
    assert stamps() == before


def test_one_file_is_copied_without_a_look_at_the_others(board):
    def flash_only(files):
        reached = BoardFiles(Connection(board))
        firmware_files.carry_out(reached, firmware_files.plan_for_some(reached, files))

    board.flash(OLD)
    record = (board.root / firmware_files.RECORD).read_bytes()
    board.put({"a/x.py": b"tried with mpremote", "a/same.mpy": b"edited"})
    flash_only({"a/x.mpy": b"x2"})
    assert board.files() == OLD | {"a/x.mpy": b"x2", "a/same.mpy": b"edited"}
    assert (board.root / firmware_files.RECORD).read_bytes() == record
    with pytest.raises(Failure, match=r"no a/new\.mpy from seqboard yet"):
        flash_only({"a/new.mpy": b""})
    (board.root / "main.py").rename(board.root / firmware_files.PARKED_MAIN)
    with pytest.raises(Failure, match=r"no main\.py from seqboard yet"):
        flash_only({"a/x.mpy": b"x3"})


def test_a_damaged_file_is_replaced(board):
    board.flash(OLD)
    board.put({"a/x.mpy": b"x2"})
    assert board.flash(OLD).copy == ["a/x.mpy"]
    assert board.files() == OLD


def test_source_and_compiled_forms_never_stand_together(board):
    sources = {"a/x.py": b"source", "main.py": b"main"}
    compiled = {"a/x.mpy": b"compiled", "main.py": b"main"}
    board.put(sources)
    for files in (compiled, sources, compiled):
        board.flash(files, sources)
        assert board.files() == files
    board.put({"a/x.py": b"a later install with plain mpremote"})
    board.flash(compiled, sources)
    assert board.files() == compiled


def test_other_peoples_files_in_the_way_are_kept_under_new_names(board):
    board.put({"main.py": b"blink", "main.py.bak": b"older", "a/x.py": b"theirs"})
    board.flash(OLD)
    kept = {"main.py.bak1": b"blink", "main.py.bak": b"older", "a/x.py.bak": b"theirs"}
    assert board.files() == OLD | kept


IMPORTING = {
    "main.py": b"import os, time as t\nfrom collections.abc import X\nimport ssd1306",
    "a/x.py": b"def f():\n    from json import dumps\n    import neopixel",
}


@pytest.mark.parametrize(
    ("path", "kept_as"),
    [
        ("boot.py", "boot.py.bak"),
        ("os.py", "os.py.bak"),
        ("neopixel.mpy", "neopixel.mpy.bak"),
        ("json/log.txt", "json.bak/log.txt"),
        ("lib/time/__init__.py", "lib/time.bak/__init__.py"),
        ("main.py/x", "main.py.bak/x"),
        ("data", "data.bak"),
        ("a", "a.bak"),
        *((path, path) for path in ("time", "random.py", "ssd1306.py", "lib/neopixel.py", "lib")),
        ("lib/collections/deque.py", "lib/collections/deque.py"),
    ],
)
def test_what_would_keep_the_firmware_from_running_is_set_aside_and_nothing_else(
    board, path, kept_as
):
    board.put({path: b"theirs"})
    board.flash(IMPORTING, IMPORTING)
    assert board.files() == IMPORTING | {kept_as: b"theirs"}


def test_a_boot_py_is_kept_on_request_and_never_put_over_an_older_one(board):
    theirs = {"boot.py": b"import wifi", "boot.py.bak/x": b"older"}
    board.put(theirs)
    board.flash(OLD, keep=["boot.py"])
    assert board.files() == OLD | theirs
    assert board.flash(OLD).set_aside == {"boot.py": "boot.py.bak1"}


def test_a_damaged_record_cannot_reach_games_or_other_files(board):
    board.put(
        THEIRS | {firmware_files.RECORD: b"data/x.py\n/data/x.py\na/../data/x.py\ndata\n\xff')\n"}
    )
    board.flash(OLD)
    assert board.files() == OLD | THEIRS


def test_any_byte_before_any_other_arrives_as_it_is(board):
    pairs = bytes(
        itertools.chain(*itertools.product([*range(14), *b"'\"\\\x7f\xc3\xff"], range(256)))
    )
    files = {"large.mpy": pairs, "a/b/1.mpy": pairs[:CHUNK_BYTES], "2.mpy": pairs[CHUNK_BYTES:]}
    board.flash(files)
    assert board.files() == files
    assert not set(literal(pairs)) & {0, 1, 2, 3, 4}
    # mpy-cross has the lexer of a newer MicroPython than the one that runs here.
    assert pairs in bundle.compiled({"a.py": b"x = " + literal(pairs)})["a.mpy"]


def test_the_firmware_travels_in_few_calls_and_few_bytes(board):
    files, sent = bundle.compiled(bundle.sources()), []
    board.garble = lambda code: sent.append(len(code)) or code
    board.flash(files)
    assert len(sent) < len(files) / 2
    assert sum(sent) < 1.35 * sum(map(len, files.values()))


@pytest.mark.parametrize("size", [100, CHUNK_BYTES + 100])
def test_a_transfer_that_arrives_wrong_is_refused(board, size):
    board.flash(OLD)
    board.garble = lambda code: code.replace(b"ABC", b"BBC") if isinstance(code, bytes) else code
    with pytest.raises(Failure, match=r"a/x\.mpy did not read back"):
        board.flash(NEW | {"a/x.mpy": b"ABC".ljust(size)})
    # A large file has made way for its draft. Without main.py, nothing starts either way.
    assert board.files().get("a/x.mpy") == (OLD["a/x.mpy"] if size < CHUNK_BYTES else None)
    assert "main.py" not in board.files()


def test_an_update_never_needs_more_room_than_it_started_with(board):
    def note_room(code):
        taken.append(sum(path.stat().st_size for path in board.root.rglob("*") if path.is_file()))
        return code

    taken, large = [], 3 * CHUNK_BYTES
    board.flash({"kept.mpy": b"1" * large, "old.mpy": b"o" * 200, "main.py": b"main"})
    board.garble = note_room
    board.flash({"kept.mpy": b"2" * large, "new.mpy": b"n", "main.py": b"main"})
    assert max(taken) == taken[0]


@pytest.mark.parametrize("repair", [OLD, NEW], ids=["back", "onward"])
@pytest.mark.parametrize("update", [NEW, NEW | {"main.py": b"2"}], ids=["same main", "new main"])
def test_a_cut_at_any_step_starts_no_mixture_and_is_repaired(board, update, repair):
    board.put(THEIRS)
    for steps in itertools.count():
        board.flash(OLD)
        board.commands_left = steps
        with contextlib.suppress(CutOff):
            board.flash(update)
            break
        modules = {name: text for name, text in board.files().items() if name in OLD | NEW}
        assert "main.py" not in modules or modules in (OLD, update)
        board.commands_left = float("inf")
        board.flash(repair)
        assert board.files() == repair | THEIRS
    assert steps > 10


def python_on(board, code):
    """Runs it as a Pico would, with these files."""
    words, environment = unix_micropython.command("-c", code)
    environment["MICROPYPATH"] = os.pathsep.join(["", ".frozen", "lib"])
    return subprocess.check_output(words, env=environment, cwd=board.root, text=True).strip()


@pytest.mark.parametrize("route", ["seqboard flash", "mpremote", "mpremote, from Windows"])
@pytest.mark.parametrize("commit", [COMMIT, COMMIT_1_1])
def test_an_upgrade_from_a_release_leaves_the_saves_and_none_of_its_files(board, route, commit):
    old, new = released_sources(commit), bundle.sources()
    if route == "seqboard flash":
        board.flash({bundle.twin(path) if path != "main.py" else path: b"old" for path in old})
    else:
        line_end = b"\r\n" if "Windows" in route else b"\n"
        board.put({path: text.replace(b"\n", line_end) for path, text in old.items()})
    board.put(THEIRS)
    board.flash(new, new)
    assert board.files() == new | THEIRS
    folders = {path.name for path in board.root.iterdir() if path.is_dir()}
    assert folders == {"a", "data", "lib", "seqboard_fw"}


def test_an_install_that_mpremote_did_not_finish_is_finished(board):
    sources = {"a/x.py": b"x", "a/y.py": b"y", "main.py": b"main"}
    board.put({"main.py": upgrade.installing_main(), "a/x.py": b"x", "a/y.py": b""})
    board.flash(sources, sources)
    assert board.files() == sources


def test_the_source_of_an_unknown_version_is_kept_on_the_computer(board, monkeypatch, capsys):
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: board.root / "pc")
    names = [f"seqboard_fw/m{number}.py" for number in range(other_source.MOST_KEPT_ON_BOARD + 1)]
    old, new = dict.fromkeys(names, b"edited"), dict.fromkeys([*names, "main.py"], b"new")
    files = dict.fromkeys([*map(bundle.twin, names[1:]), names[0], "main.py"], b"new")
    board.put(old | {"main.py": b"mine"})
    reached = BoardFiles(Connection(board))
    plan = firmware_files.make_plan(reached, files, new)
    assert other_source.is_too_much_for_the_board(plan)
    firmware_files.carry_out(reached, other_source.move_to_this_computer(reached, plan))
    (kept,) = board.root.glob("pc/replaced/*.zip")
    assert str(kept) in capsys.readouterr().out
    with zipfile.ZipFile(kept) as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == old
    kept.unlink()
    assert board.files() == files | {"main.py.bak": b"mine"}


def test_a_file_added_to_a_released_folder_works_on_beside_the_released_names(board):
    theirs = {"ui/mine.py": b"from ui.keys import OK", "ui/tunes.py": b"CLICK = 'edited'"}
    board.put(released_sources() | theirs)
    for _ in range(2):
        board.flash(bundle.sources(), bundle.sources())
        assert board.files().items() >= theirs.items()
        assert python_on(board, "from ui import mine, tunes; print(mine.OK, tunes.CLICK)") == (
            "104 edited"
        )


@pytest.mark.parametrize("path", ["ui.py", "ui/__init__.py", "lib/ui.py", "lib/ui/__init__.py"])
@pytest.mark.parametrize("is_there_first", [True, False])
def test_a_released_name_hides_no_module_of_the_users(board, path, is_there_first):
    sources = {name: text for name, text in bundle.sources().items() if "screens" not in name}
    files = {name: text for name, text in sources.items() if not name.startswith("lib/")}
    files |= bundle.compiled({name: sources[name] for name in sources.keys() - files.keys()})
    if not is_there_first:
        board.flash(files, sources)
    board.put({path: b"WHOSE = 'mine'"})
    board.flash(files, sources)
    code = "import ui; from sequence.cards import CORNERS; print(ui.WHOSE, CORNERS[1])"
    assert python_on(board, code) == "mine 9"


def test_package_json_is_current():
    listed = (FIRMWARE / bundle.PACKAGE_JSON).read_text()
    assert listed == bundle.package_json(), "run `python -m seqboard.bundle`"


def test_only_modules_are_bundled_and_main_stays_source(tmp_path):
    for name in ["main.py", "z/a.py", "z/._a.py", "z/__pycache__/a.pyc", "data/b.py", "notes.md"]:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("x = 1")
    files = bundle.compiled(bundle.sources(tmp_path))
    assert list(files) == ["z/a.mpy", "main.py"]
    assert files["z/a.mpy"].startswith(b"M\x06")
    assert files["main.py"] == b"x = 1"


@pytest.mark.parametrize(
    ("mpy", "fits"),
    [(PICO_MPY, True), (0x1307, False), (0x1206, False), (0x2F06, False), (0, False)],
)
def test_mpy_files_need_the_same_version_and_architecture(mpy, fits):
    assert bundle.can_load_compiled(mpy) is fits


@pytest.mark.parametrize("has_compiler", [True, False])
def test_bad_firmware_is_refused_before_any_board_is_sought(
    tmp_path, capsys, monkeypatch, has_compiler
):
    if not has_compiler:
        monkeypatch.setattr(bundle, "_compiler", lambda: None)
    words = ["flash", "--firmware", str(tmp_path), "--port", str(tmp_path / "port")]
    assert cli.main(words) == 1
    assert "has no main.py" in capsys.readouterr().err
    (tmp_path / "main.py").write_text("\ndef (")
    assert cli.main(words) == 1
    assert 'File "main.py", line 2 SyntaxError' in capsys.readouterr().err
    assert cli.main([*words, "--only", "absent.py"]) == 1
    assert "absent.py is no module" in capsys.readouterr().err


def test_the_command_starts_without_the_mpy_cross_package(tmp_path):
    code = "import sys; sys.modules['mpy_cross'] = None; from seqboard import cli; cli.main()"
    words = [sys.executable, "-c", code, "flash", "--port", str(tmp_path / "port")]
    done = subprocess.run(words, env=os.environ | {"PATH": ""}, capture_output=True, text=True)
    assert "no mpy-cross: copying source" in done.stdout
    assert "there is no port" in done.stderr


def block(family):
    head = struct.pack("<8I", 0x0A324655, 0x9E5D5157, 0x2000, 0x10000000, 256, 0, 1, family)
    return head + b"blink".ljust(476, b"\0") + struct.pack("<I", 0x0AB16F30)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"<html>" * 200, "is not a UF2 file"),
        (block(0xE48BFF56), "is not MicroPython"),
        (block(0xE48BFF59), "is for a Pico 2"),
    ],
    ids=["page", "blink", "Pico 2"],
)
def test_a_wrong_image_is_refused_before_any_board_is_sought(tmp_path, capsys, content, cause):
    (tmp_path / "a.uf2").write_bytes(content)
    assert cli.main(["flash", "--uf2", str(tmp_path / "a.uf2"), "--port", str(tmp_path)]) == 1
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(
    ("name", "version", "machine", "cause"),
    [
        ("micropython", (1, 24, 1), "Raspberry Pi Pico with RP2040", r"1\.24\.1 and needs .*1\.25"),
        ("micropython", (1, 17, 0), "rp2", r"1\.17\.0 and needs"),
        ("circuitpython", (9, 0, 0), "Raspberry Pi Pico with rp2040", "runs circuitpython"),
        ("micropython", (1, 26, 0), "Raspberry Pi Pico2 with RP2350", "as a Pico 2 has"),
        ("micropython", (1, 26, 0), "Generic ESP32 module with ESP32", "is a Generic ESP32"),
    ],
)
def test_an_unfit_board_is_explained(name, version, machine, cause):
    with pytest.raises(Failure, match=cause):
        Runtime(name, version, machine, PICO_MPY).check()
