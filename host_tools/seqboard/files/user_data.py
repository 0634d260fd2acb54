"""This program's folder among the user's application data."""

import hashlib
from pathlib import Path

import platformdirs

from seqboard_base.output_files import refuse_to_replace, write_whole


def folder() -> Path:
    return platformdirs.user_data_path("seqboard", appauthor=False)


def keep_replaced(zipped: bytes, being_read: Path | None = None) -> Path:
    """What a command takes off a board. It is named by its content, so it replaces no other."""
    path = folder() / "replaced" / f"{hashlib.sha256(zipped).hexdigest()[:12]}.zip"
    path.parent.mkdir(parents=True, exist_ok=True)
    refuse_to_replace(path, being_read)
    write_whole(path, zipped)
    return path
