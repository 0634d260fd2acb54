"""`seqboard flash`: puts the firmware on a Pico and restarts it."""

import argparse
from collections.abc import Callable
from pathlib import Path

from rich.progress import DownloadColumn, TimeRemainingColumn

from seqboard import bundle
from seqboard.build import code_packs
from seqboard.build.catalogue_warnings import warn_of_catalogues
from seqboard.commands.progress import progress_bar
from seqboard.device import ports
from seqboard.device.board_files import BoardFiles
from seqboard.device.raw_repl import FULL, BoardError, Connection, Runtime, connect
from seqboard.install import firmware_files, frozen_image, interpreter, other_source, uninstall
from seqboard_base import catalogues, uf2
from seqboard_base.errors import Failure
from seqboard_base.firmware_path import FIRMWARE
from seqboard_fw.common.version import VERSION

# Does the work on a connected board, and returns what to say once it has restarted.
_Action = Callable[[Connection, Runtime], str]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    ports.add_port_argument(parser)
    parser.add_argument(
        "--source", action="store_true", help="copy .py files, to edit them on the board"
    )
    parser.add_argument(
        "--firmware",
        type=Path,
        default=FIRMWARE,
        metavar="DIR",
        help="flash this folder in place of the firmware that came with seqboard",
    )
    parser.add_argument(
        "--only",
        type=Path,
        nargs="+",
        metavar="FILE",
        help="copy just these edited files of the firmware, and compare no others",
    )
    parser.add_argument(
        "--uf2",
        type=Path,
        metavar="FILE",
        help="install this MicroPython first, if it is needed. A frozen image needs no files after",
    )
    parser.add_argument(
        "--use-image",
        action="store_true",
        help="remove the firmware's files, so that the board's frozen image runs",
    )
    parser.add_argument(
        "--rescue",
        action="store_true",
        help="with --uf2: get past an earlier project that keeps USB off or ignores Ctrl-C",
    )
    parser.add_argument(
        "--keep",
        nargs="+",
        default=[],
        metavar="PATH",
        help="leave these on the board although they may be in the way, such as boot.py",
    )


def run(arguments: argparse.Namespace) -> None:
    if arguments.rescue and not arguments.uf2:
        raise Failure("--rescue needs MicroPython's image. Name it with --uf2 FILE")
    image = arguments.uf2 and interpreter.read_image(arguments.uf2.expanduser())
    wants_files = arguments.source or arguments.only or arguments.firmware != FIRMWARE
    is_frozen = bool(image and uf2.frozen_version(image))
    if arguments.use_image and wants_files:
        raise Failure("--use-image copies no files. Leave out --source, --only and --firmware")
    if arguments.use_image and image and not is_frozen:
        raise Failure(f"{arguments.uf2} has no firmware frozen in. `make uf2` builds one that has")
    uses_image = arguments.use_image or (is_frozen and not wants_files)
    act = _prepare_for_image(arguments) if uses_image else _prepare_files(arguments)

    port = arguments.port
    if image:
        port = interpreter.provide(image, port, for_rescue=arguments.rescue)
    with connect(port) as connection:
        runtime = connection.runtime()
        is_rescuing = interpreter.RESCUE_MARK in runtime.machine
        if is_rescuing and not image:
            raise Failure("a rescue of this Pico was cut off. Flash with --uf2 FILE --rescue again")
        report = act(connection, runtime)
    if is_rescuing:
        interpreter.provide(image, port)
    print(report)


def _prepare_files(arguments: argparse.Namespace) -> _Action:
    sources = everything = catalogues.for_a_board(bundle.sources(arguments.firmware))
    warn_of_catalogues(arguments.firmware)
    if arguments.only:
        sources = _named(sources, arguments.only, arguments.firmware)
    compiled = _compile(sources, arguments.source)

    def copy_files(connection: Connection, runtime: Runtime) -> str:
        files = sources
        if compiled and not arguments.source:
            if bundle.can_load_compiled(runtime.mpy):
                files = compiled
            else:
                print(f"mpy-cross does not match MicroPython {runtime.release}: copying source.")
        if code_packs.is_needed(runtime.machine, everything):
            files = _for_a_pico_w(files, sources, arguments)
        plan = _install(connection, files, sources, arguments)
        if (image := frozen_image.on_board(connection)) and image.is_hidden:
            print(
                f"These files run in place of the frozen image's seqboard {image.version}."
                f" To go back to it: {frozen_image.USE_IMAGE}"
            )
        name = f"seqboard {VERSION}" if arguments.firmware == FIRMWARE else arguments.firmware
        return (
            f"Flashed {name} on MicroPython {runtime.release}: {len(plan.copy)} copied,"
            f" {len(plan.files) - len(plan.copy)} unchanged, {len(plan.remove)} removed."
            " The board has restarted."
        )

    return copy_files


def _for_a_pico_w(
    files: dict[str, bytes], sources: dict[str, bytes], arguments: argparse.Namespace
) -> dict[str, bytes]:
    if arguments.only:
        raise Failure("a Pico W gets its code a folder at a time. Leave out --only")
    if files is sources:
        raise Failure(
            "the source does not fit a Pico W, and nothing was changed. Leave out --source, and use"
            " the mpy-cross that matches its MicroPython"
        )
    return code_packs.packed(bundle.compiled(sources, line_numbers=False), sources)


def _prepare_for_image(arguments: argparse.Namespace) -> _Action:
    sources = bundle.sources()

    def remove_files(connection: Connection, runtime: Runtime) -> str:
        image = frozen_image.on_board(connection)
        if image is None:
            raise Failure(
                "this Pico has plain MicroPython, so its files stay. Install an image with"
                " `make uf2` and `seqboard flash --uf2 build/seqboard.uf2`"
            )
        with progress_bar().console.status("Removing the firmware's files"):
            count = uninstall.run(BoardFiles(connection), sources, _kept(arguments), _note_rename)
        return (
            f"The frozen image has seqboard {image.version} on MicroPython {runtime.release}:"
            f" {count} files removed, games and settings kept. The board has restarted, and runs"
            f" {frozen_image.what_runs(frozen_image.on_board(connection))}."
        )

    return remove_files


def _kept(arguments: argparse.Namespace) -> list[str]:
    return [path.lstrip(":").strip("/") for path in arguments.keep]


def _note_rename(path: str, new_path: str) -> None:
    print(f"Keeping the board's own {path} as {new_path}.")


def _compile(sources: dict[str, bytes], is_source_wanted: bool) -> dict[str, bytes] | None:
    """Also for --source, so that a mistake stops the command before the board is touched."""
    if bundle.has_compiler():
        return bundle.compiled(sources)
    bundle.check_syntax(sources)
    if not is_source_wanted:
        print("This computer has no mpy-cross: copying source.")
    return None


def _named(sources: dict[str, bytes], paths: list[Path], folder: Path) -> dict[str, bytes]:
    """A path may start from here or from the firmware's folder."""
    names = {(folder / name).resolve(): name for name in sources}
    chosen = {}
    for path in paths:
        name = names.get(path.expanduser().resolve()) or names.get((folder / path).resolve())
        if name is None:
            raise Failure(f"{path} is no module in {folder}. Is --firmware DIR missing?")
        chosen[name] = sources[name]
    return chosen


def _install(
    connection: Connection,
    files: dict[str, bytes],
    sources: dict[str, bytes],
    arguments: argparse.Namespace,
) -> firmware_files.Plan:
    progress = progress_bar(DownloadColumn(), TimeRemainingColumn())
    try:
        board = BoardFiles(connection)
        with progress.console.status("Comparing"):
            if arguments.only:
                plan = firmware_files.plan_for_some(board, files)
            else:
                plan = firmware_files.make_plan(board, files, sources, _kept(arguments))
        if other_source.is_too_much_for_the_board(plan):
            with progress.console.status("Keeping the files that differ"):
                plan = other_source.move_to_this_computer(board, plan)
        for path, new_path in plan.set_aside.items():
            _note_rename(path, new_path)
        with progress:
            task = progress.add_task("Copying", total=plan.bytes_to_copy)
            firmware_files.carry_out(board, plan, lambda count: progress.advance(task, count))
    except BoardError as error:
        if error.reason in FULL:
            smaller = ", or leave out --source, which takes a third more" * arguments.source
            raise Failure(
                "the Pico's flash is full. Games and settings are kept, and the game starts once a"
                f" flash has finished. Make room (`mpremote ls`, `mpremote rm`){smaller}"
            ) from None
        raise Failure(
            f"the Pico could not store the firmware: {error.reason}."
            " See with `mpremote tree` whether a file has the name of a firmware folder"
        ) from None
    return plan
