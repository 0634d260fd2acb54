"""File operations on a board. Paths are relative to the root of its file system."""

import base64
import hashlib
import itertools
import posixpath
import re
import stat
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import PurePosixPath
from typing import Annotated

from seqboard.device import answers, ports
from seqboard.device.raw_repl import Connection
from seqboard.device.takeover import IMPORT_BUILT_IN
from seqboard_base.errors import Failure

# A file is written here and renamed once it reads back right, so no file is ever half there.
DRAFT = "seqboard.part"
# The most that one call carries.
CHUNK_BYTES = 6144
# Few enough that the board is never silent for long.
PATHS_PER_CALL = 64
_LARGEST_FILE = 16 * 1024 * 1024  # all the flash that an RP2040 can have

# littlefs reads and checks every folder on a path each time it is named, so paths are named seldom.
_ON_BOARD = """\
buffer = memoryview(bytearray(4096))

def digest(path):
    try:
        file = open(path, "rb")
    except OSError:
        return None
    sha = hashlib.sha256()
    with file:
        while count := file.readinto(buffer):
            sha.update(buffer[:count])
    return binascii.hexlify(sha.digest()).decode()

def entries(folder):
    try:
        yield from os.ilistdir(folder or ".")
    except OSError as error:
        if error.errno not in (2, 20):
            raise

def digests(groups):
    shas = []
    for folder, names in groups:
        names = names.split("/")
        present = [each[0] for each in entries(folder) if each[0] in names and each[1] != 0x4000]
        shas += [digest(folder + name) if name in present else None for name in names]
    return shas

def kinds(folder, names):
    names = names.split("/")
    found = {entry[0]: entry[1] for entry in entries(folder) if entry[0] in names}
    return [found.get(name, 0) for name in names]

def read(path, start, count):
    with open(path, "rb") as file:
        file.seek(start)
        return binascii.b2a_base64(file.read(count))

def exists(path):
    try:
        os.stat(path)
    except OSError as error:
        if error.errno != 2:
            raise
        return False
    return True

def inside(folder, wants_folders):
    return [
        folder + "/" + entry[0]
        for entry in entries(folder)
        if entry[0] not in (".", "..") and (entry[1] == 0x4000) == wants_folders
    ]

def walk(folder):
    found = inside(folder, False)
    for path in inside(folder, True):
        found += walk(path)
    return found

def make_folders(path):
    folder = path.rpartition("/")[0]
    if folder and not exists(folder):
        make_folders(folder)
        os.mkdir(folder)

def put(draft, content, first, path, expected):
    global output
    if first:
        output = open(draft, "wb")
    output.write(content)
    if expected:
        output.close()
        if digest(draft) != expected:
            return False
        make_folders(path)
        os.rename(draft, path)
    return True

def put_all(files):
    for number, (path, content, expected) in enumerate(files):
        if hashlib.sha256(content).digest() != expected:
            return number
        try:
            file = open(path, "w+b")
        except OSError:
            make_folders(path)
            file = open(path, "w+b")
        with file:
            file.write(content)
            file.seek(0)
            if file.read(len(content) + 1) != content:
                return number
    return len(files)

def remove(paths, folders):
    for path in paths:
        try:
            os.remove(path)
        except OSError as error:
            if error.errno != 2:
                raise
    for folder in folders:
        try:
            os.rmdir(folder)
        except OSError:
            pass
"""


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


class BoardFiles:
    def __init__(self, connection: Connection) -> None:
        self._call = connection.call
        connection.run(IMPORT_BUILT_IN.format("binascii, hashlib, os") + _ON_BOARD)

    def digests(self, paths: Iterable[str]) -> dict[str, str]:
        """The SHA-256 of each of these files that exists."""
        found: dict[str, str] = {}
        for some in _in_calls(sorted(paths, key=posixpath.split)):
            groups = [
                (posixpath.join(folder, ""), "/".join(map(posixpath.basename, inside)))
                for folder, inside in itertools.groupby(some, posixpath.dirname)
            ]
            shas = self._call(
                "digests", groups, shape=Annotated[list[str | None], answers.of_length(len(some))]
            )
            found |= {path: sha for path, sha in zip(some, shas, strict=True) if sha}
        return found

    def read(self, path: str) -> bytes:
        """A piece at a time, since a file may be larger than the board's heap."""
        content = b""
        while len(content) <= _LARGEST_FILE:
            text = self._call("read", path, len(content), CHUNK_BYTES, shape=bytes)
            if not re.fullmatch(f"{answers.BASE64}\n".encode(), text):
                raise ports.nonsense(repr(text))
            content += (chunk := base64.b64decode(text))
            if len(chunk) < CHUNK_BYTES:
                break
        if self._call("digest", path) != digest(content):
            raise Failure(f"{path} did not arrive as the board has it. Try another cable")
        return content

    def exists(self, path: str) -> bool:
        return bool(self._call("exists", path, shape=bool))

    def kinds(self, folder: str, names: Iterable[str]) -> dict[str, str]:
        """Each of these names that the folder holds is a "file" or a "folder"."""
        names = sorted(names)
        modes = self._call(
            "kinds",
            folder,
            "/".join(names),
            shape=Annotated[list[int], answers.of_length(len(names))],
        )
        return {
            name: "folder" if stat.S_ISDIR(mode & 0xFFFF) else "file"
            for name, mode in zip(names, modes, strict=True)
            if mode
        }

    def files_under(self, folder: str) -> list[str]:
        return list(self._call("walk", folder, shape=list[str]))

    def write(self, path: str, content: bytes, sent: Callable[[int], None] | None = None) -> None:
        """Replaces the file in one step, after the board has read the new one back."""
        starts = range(0, len(content) or 1, CHUNK_BYTES)
        for start in starts:
            chunk = content[start : start + CHUNK_BYTES]
            expected = digest(content) if start == starts[-1] else None
            if not self._call("put", DRAFT, chunk, start == 0, path, expected):
                raise _garbled(path)
            if sent:
                sent(len(chunk))

    def write_all(
        self, files: Mapping[str, bytes], sent: Callable[[int], None] | None = None
    ) -> None:
        """Several times quicker than `write`, but a cut can leave a new file empty."""
        small = {path: content for path, content in files.items() if len(content) <= CHUNK_BYTES}
        for batch in _batches(small):
            checked = [(path, files[path], bytes.fromhex(digest(files[path]))) for path in batch]
            written = self._call("put_all", checked, shape=int)
            if written != len(batch):
                raise _garbled(batch[written % len(batch)])
            if sent:
                sent(sum(len(files[path]) for path in batch))
        for path, content in files.items():
            if path not in small:
                self.write(path, content, sent)

    def make_folder(self, path: str) -> None:
        self._call("os.mkdir", path)

    def remove_folder(self, folder: str) -> None:
        """With all that is in it, if it is there."""
        if not self.exists(folder):
            return
        for path in self._call("inside", folder, True, shape=list[str]):
            self.remove_folder(path)
        for path in self._call("inside", folder, False, shape=list[str]):
            self._call("os.remove", path)
        self._call("os.rmdir", folder)

    def rename(self, path: str, new_path: str) -> None:
        self._call("os.rename", path, new_path)

    def remove(self, path: str) -> None:
        """Removes the file if it is there, and the folders that this leaves empty."""
        self.remove_all([path])

    def remove_all(self, paths: list[str]) -> None:
        for some in _in_calls(paths):
            folders = {folder.as_posix() for path in some for folder in PurePosixPath(path).parents}
            self._call("remove", some, sorted(folders - {".", "/"}, reverse=True))


def _in_calls(paths: list[str]) -> Iterator[list[str]]:
    for start in range(0, len(paths), PATHS_PER_CALL):
        yield paths[start : start + PATHS_PER_CALL]


def _batches(files: Mapping[str, bytes]) -> Iterator[list[str]]:
    """The paths, in groups that one call can carry."""
    batch: list[str] = []
    size = 0
    for path, content in files.items():
        if size + len(content) > CHUNK_BYTES or len(batch) == PATHS_PER_CALL:
            yield batch
            batch, size = [], 0
        batch.append(path)
        size += len(content)
    if batch:
        yield batch


def _garbled(path: str) -> Failure:
    return Failure(f"{path} did not read back as it was sent. Flash again with another cable")
