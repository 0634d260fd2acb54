"""The firmware of earlier releases, from the repository's history."""

import io
import subprocess
import tarfile
import zipfile
from pathlib import Path

import pytest

from seqboard import bundle
from seqboard.build import compiler
from seqboard.install import record

COMMITS = {"1.0": "ca603f1", "1.1": "5946166", "1.2": "08712f6"}


def released_sources(release):
    """As plain mpremote installed them."""
    commit = COMMITS[release]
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


def released_compiled(release):
    """As that release's `seqboard flash` installed them."""
    files = compiler.compile_all(released_sources(release), {}, "armv6m")
    return files | {record.RECORD: "".join(f"{path}\n" for path in files).encode()}


def flashed(files):
    """As today's `seqboard flash` leaves them."""
    return files | {record.RECORD: record.written(files)}


def files_in(folder):
    paths = filter(Path.is_file, folder.rglob("*"))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def saved_in(user_data):
    """The files that `seqboard flash` took off a board, and kept in this folder."""
    files = {}
    for path in user_data.glob("replaced/*.zip"):
        with zipfile.ZipFile(path) as archive:
            files |= {name: archive.read(name) for name in archive.namelist()}
    return files
