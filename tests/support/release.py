"""The firmware of release 1.0, from the repository's history."""

import io
import subprocess
import tarfile
from pathlib import Path

import pytest

from seqboard.device import install

COMMIT = "ca603f1"


def released_sources():
    words = ["git", "-c", "core.autocrlf=false", "archive", COMMIT, "firmware"]
    done = subprocess.run(words, cwd=Path(__file__).parents[2], capture_output=True)
    if done.returncode:
        pytest.skip(f"this needs a git clone that has commit {COMMIT}")
    with tarfile.open(fileobj=io.BytesIO(done.stdout)) as archive:
        return {
            entry.name.removeprefix("firmware/"): archive.extractfile(entry).read()
            for entry in archive
            if entry.name.endswith(".py")
        }


def flashed(files):
    """With the record that `seqboard flash` keeps of them, in every release."""
    return files | {install.RECORD: "".join(f"{path}\n" for path in files).encode()}
