"""What `seqboard sim --flash` opens: a folder, which one simulator has at a time, or a backup."""

import errno
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import filelock

from seqboard.files import backup_file
from seqboard_base.errors import Failure
from seqboard_sim.flash_files import Flash

_LOCK = "seqboard.lock"


@contextmanager
def open_flash(path: Path | None) -> Iterator[Flash]:
    """Without a path the board is blank."""
    if path is None:
        yield Flash()
    elif path.is_file() or (path.suffix.lower() == ".zip" and not path.is_dir()):
        try:
            files = backup_file.read(path)
        except Failure as failure:
            raise Failure(f"a file exists where --flash wants a folder, and {failure}") from None
        print(f"seqboard: playing on a copy. {path} stays as it is.", file=sys.stderr)
        yield Flash({"/" + name: content for name, content in files.items()})
    else:
        path.mkdir(parents=True, exist_ok=True)
        with _alone_in(path):
            yield Flash(folder=path)


@contextmanager
def _alone_in(folder: Path) -> Iterator[None]:
    """The operating system lets go of the lock however the simulator ends."""
    with ExitStack() as stack:
        try:
            stack.enter_context(filelock.FileLock(folder / _LOCK, timeout=0))
        except filelock.Timeout:
            raise Failure(
                f"another simulator is using {folder}."
                " Close that one, or give this one a folder of its own with --flash DIR"
            ) from None
        except OSError as error:
            # A folder that cannot be written has no game to overwrite.
            if error.errno not in (errno.EACCES, errno.EROFS):
                raise
        yield
