"""The firmware of earlier releases, from the repository's history."""

import io
import subprocess
import tarfile
from pathlib import Path

import pytest

from seqboard import bundle
from seqboard.install import firmware_files

COMMIT = "ca603f1"
COMMIT_1_1 = "5946166"


def released_sources(commit=COMMIT):
    words = ["git", "-c", "core.autocrlf=false", "archive", commit, "firmware"]
    done = subprocess.run(words, cwd=Path(__file__).parents[2], capture_output=True)
    if done.returncode:
        pytest.skip(f"this needs a git clone that has commit {commit}")
    with tarfile.open(fileobj=io.BytesIO(done.stdout)) as archive:
        return {
            entry.name.removeprefix("firmware/"): archive.extractfile(entry).read()
            for entry in archive
            if entry.name.endswith(".py") or bundle.is_asset(entry.name.removeprefix("firmware/"))
            if not entry.name.startswith("firmware/frozen/")
        }


def flashed(files):
    """With the record that `seqboard flash` keeps of them, in every release."""
    return files | {firmware_files.RECORD: "".join(f"{path}\n" for path in files).encode()}
