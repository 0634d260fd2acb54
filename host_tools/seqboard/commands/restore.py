"""`seqboard restore`: replaces a board's games and settings with those of a backup."""

import argparse
from pathlib import Path

from rich.progress import DownloadColumn

from seqboard.commands.progress import progress_bar
from seqboard.device import ports, saved_data
from seqboard.device.board_files import BoardFiles
from seqboard.device.raw_repl import FULL, BoardError, connect
from seqboard.files import backup_file, user_data
from seqboard_base.errors import Failure


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="what `seqboard backup` wrote")
    ports.add_port_argument(parser)


def run(arguments: argparse.Namespace) -> None:
    path = arguments.file.expanduser()
    files = backup_file.read(path)
    with connect(arguments.port) as connection:
        try:
            board = BoardFiles(connection)
            present = saved_data.read(board)
            if present and present != files:
                # So that restoring the wrong backup, or to the wrong board, can be taken back.
                kept = user_data.keep_replaced(backup_file.pack(present), path)
                print(f"Keeping the board's present data as {kept}")
            with progress_bar(DownloadColumn()) as progress:
                task = progress.add_task("Copying", total=sum(map(len, files.values())))
                saved_data.replace(board, files, lambda count: progress.advance(task, count))
        except BoardError as error:
            cause = "its flash is full" if error.reason in FULL else error.reason
            raise Failure(f"the board keeps its old data, since {cause}") from None
    print(f"Restored {backup_file.count(files)} from {path}. The board has restarted.")
