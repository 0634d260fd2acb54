"""Brings the files on a board in line with the firmware.

The board keeps a record of the files that flashing put there. Only those are ever removed or
overwritten: anyone else's file that is in the way is renamed. The record names a file before it
is written and until it is removed, and main.py is away while anything changes. So a board that
was cut off starts no half-updated firmware, and the next run knows what to finish.

What goes is removed before anything is written, so even a full flash can be flashed.
"""

import itertools
import re
from collections.abc import Callable, Collection
from dataclasses import dataclass

from seqboard.bundle import DATA, MAIN, is_asset, twin
from seqboard.device import upgrade
from seqboard.device.board_files import CHUNK_BYTES, DRAFT, BoardFiles, digest
from seqboard.install import in_the_way
from seqboard_base.errors import Failure

RECORD = "seqboard.files"
PARKED_MAIN = "seqboard.main"
PACKAGE = "seqboard_fw/"
_EMPTY = digest(b"")  # what a copy leaves that was cut off, or found no room
_PLAIN_PATH = re.compile(rf"(?!{DATA}/)([\w-]+/)*[\w-]+\.\w+", re.ASCII)


@dataclass(frozen=True)
class Plan:
    files: dict[str, bytes]
    copy: list[str]
    remove: list[str]
    # Other people's files, and their new names.
    set_aside: dict[str, str]
    # What the board had when the plan was made.
    recorded: set[str]
    present: set[str]

    @property
    def bytes_to_copy(self) -> int:
        return sum(len(self.files[path]) for path in self.copy)


def make_plan(
    board: BoardFiles,
    files: dict[str, bytes],
    sources: dict[str, bytes],
    keep: Collection[str] = (),
) -> Plan:
    """How to get `files` on the board. `sources` tells a plain mpremote install for ours.

    `keep` names what may stay although it is in the way, such as boot.py.
    """
    obstacles = [path for path in in_the_way.find(board, sources) if path not in keep]
    recorded = read_record(board)
    ours = recorded | upgrade.released_files(board)
    files = upgrade.fit_aliases(board, files, sources, ours)
    # A packed module has no file of its own, but mpremote may have left its source.
    in_package = {path for path in sources if path.startswith(PACKAGE)}
    twins = _twins(files) | (in_package - files.keys())
    found = board.digests({*files, *twins, *ours, DRAFT, PARKED_MAIN})

    known = {path: digest(content) for path, content in (sources | files).items()}
    foreign = [
        path
        for path in found
        if (path in files or path in twins)
        and not {path, twin(path)} & ours
        and found[path] not in (known.get(path), _EMPTY)
    ]
    stale = (found.keys() | recorded) - files.keys() - {*foreign, DRAFT, PARKED_MAIN}
    return Plan(
        files=files,
        copy=[path for path in files if found.get(path) != known[path]],
        remove=sorted(stale),
        set_aside={path: free_name(board, path) for path in [*obstacles, *foreign]},
        recorded=recorded,
        present=found.keys() - foreign,
    )


def plan_for_some(board: BoardFiles, files: dict[str, bytes]) -> Plan:
    """Looks at these files alone, on a board that holds the rest of the firmware already."""
    twins = _twins(files)
    found = board.digests({*files, *twins, MAIN})
    if missing := sorted(files.keys() - read_record(board) or {MAIN} - found.keys()):
        raise Failure(f"the board has no {missing[0]} from seqboard yet. Flash without --only")
    return Plan(
        files=files,
        copy=[path for path in files if found.get(path) != digest(files[path])],
        remove=sorted(twins & found.keys()),
        set_aside={},
        recorded=set(files),  # which leaves the record as it is
        present=set(found),
    )


def carry_out(board: BoardFiles, plan: Plan, sent: Callable[[int], None] | None = None) -> None:
    for path, new_path in plan.set_aside.items():
        board.rename(path, new_path)
    parking = MAIN in plan.present and bool(plan.copy or plan.remove)
    if parking:
        board.rename(MAIN, PARKED_MAIN)
    # A large file goes through a draft, for which there may be no room beside the old one.
    large = [path for path in plan.copy if len(plan.files[path]) > CHUNK_BYTES and path != MAIN]
    board.remove_all([*plan.remove, *(path for path in large if path in plan.present)])
    if plan.recorded != plan.files.keys():
        write_record(board, set(plan.files))

    board.write_all({path: plan.files[path] for path in plan.copy if path != MAIN}, sent)
    if MAIN in plan.copy:
        board.write(MAIN, plan.files[MAIN], sent)
    elif parking:
        board.rename(PARKED_MAIN, MAIN)
    board.remove_all(list(board.digests([DRAFT, PARKED_MAIN])))


def _twins(files: Collection[str]) -> set[str]:
    return {twin(path) for path in files if path != MAIN and not is_asset(path)}


def read_record(board: BoardFiles) -> set[str]:
    if not board.digests([RECORD]):
        return set()
    lines = board.read(RECORD).decode(errors="replace").splitlines()
    paths = filter(_PLAIN_PATH.fullmatch, lines)
    return {path for path in paths if path.endswith((".py", ".mpy")) or is_asset(path)}


def write_record(board: BoardFiles, paths: set[str]) -> None:
    board.write(RECORD, "".join(f"{path}\n" for path in sorted(paths)).encode())


def free_name(board: BoardFiles, path: str) -> str:
    names = (f"{path}.bak{number or ''}" for number in itertools.count())
    return next(name for name in names if not board.exists(name))
