"""Reads a text file however an editor has saved it."""

import re
import sys

from bs4.dammit import UnicodeDammit

from seqboard_base.errors import Failure

SIZE_LIMIT = 1024 * 1024


def text_of(data: bytes) -> str:
    """The byte order mark decides. Without one, the text is UTF-8 or else Windows-1252."""
    if not data:
        return ""  # of which the library would warn that it could not be decoded
    # A fixed order, because detectors that weigh the letters misread short Danish and Czech texts.
    return UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""


def read_lines(name: str) -> list[str]:
    """`-` is standard input."""
    if name == "-":
        data = sys.stdin.buffer.read(SIZE_LIMIT + 1)
    else:
        with open(name, "rb") as file:
            data = file.read(SIZE_LIMIT + 1)
    if len(data) > SIZE_LIMIT:
        raise Failure(f"{name} is larger than 1 MiB. Check that it is the right file")
    text = text_of(data)
    if "\0" in text:
        raise Failure(f"{name} is not plain text. If it is the right file, save it as UTF-8")
    # Not `splitlines`: it also breaks at form feeds and the like, and editors count no line there.
    return re.split(r"\r\n|\r|\n", text.rstrip("\x1a"))
