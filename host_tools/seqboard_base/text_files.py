"""Reads a text file however an editor has saved it."""

import codecs
import re
import sys

from seqboard_base.errors import Failure

SIZE_LIMIT = 1024 * 1024
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16's, which it starts with
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_lines(name: str) -> list[str]:
    """`-` is standard input."""
    if name == "-":
        data = sys.stdin.buffer.read(SIZE_LIMIT + 1)
    else:
        with open(name, "rb") as file:
            data = file.read(SIZE_LIMIT + 1)
    if len(data) > SIZE_LIMIT:
        raise Failure(f"{name} is larger than 1 MiB. Check that it is the right file")
    # Not `splitlines`: it also breaks at form feeds and the like, and editors count no line there.
    return re.split(r"\r\n|\r|\n", _decode(data).rstrip("\x1a"))


def _decode(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    if b"\0" in data[:2]:  # UTF-16 without its mark: our texts start with an ASCII character
        return data.decode("utf-16-le" if data[0] else "utf-16-be", "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")
