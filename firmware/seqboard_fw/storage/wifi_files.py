"""What a Pico W knows of networks. It lies outside /data, so that no backup holds a password.

    /wifi/home.txt, own.txt     a network's name and then its password, each a line: `=` and its hex
    /wifi/on.txt                `home` or `own`, likewise. It is there while phones are served

Each is sealed as `files` does it. That module's draft is in /data, so these have their own.
"""

import os
from binascii import crc32, hexlify, unhexlify

from seqboard_fw.common.errors import Illegal, Refusal
from seqboard_fw.storage import files
from seqboard_fw.storage.file_reader import SealedFile
from seqboard_fw.storage.paths import header

_FOLDER = "/wifi"
_DRAFT = "/wifi/draft.tmp"


def read(name: str) -> list[bytes]:
    """Nothing, if the file is missing or damaged."""
    try:
        lines = SealedFile(_path(name), "wifi")
        return [unhexlify(line[1:-1]) for line in lines]
    except (OSError, ValueError, Refusal):
        return []


def write(name: str, values: list[bytes]) -> None:
    """With no values the file is removed."""
    text = header("wifi") + b"".join([b"=" + hexlify(value) + b"\n" for value in values])
    try:
        if values:
            files.make_folder(_FOLDER)
            with open(_DRAFT, "wb") as file:
                file.write(text + files.seal(crc32(text)))
            os.rename(_DRAFT, _path(name))
        else:
            files.remove(_path(name))
            files.remove(_DRAFT)
    except OSError:
        raise Illegal("wifi_not_saved")


def _path(name: str) -> str:
    return f"{_FOLDER}/{name}.txt"
