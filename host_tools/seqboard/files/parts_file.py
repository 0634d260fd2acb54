"""Reads a description file: one `key=value` a line, like the board's own settings file."""

import argparse
import difflib
import os
import re

from seqboard_base.errors import Failure
from seqboard_base.text_files import read_lines
from seqboard_fw.common.errors import Refusal
from seqboard_fw.hardware.pins import KIT
from seqboard_fw.session.settings import KEYS, Settings
from seqboard_fw.storage.edited_settings import take_lines

BUILD_HELP = "what is wired to the Pico (default: pcb, or kit with --parts)"
_MOST_LINES = 1000


def read(name: str) -> dict[str, str]:
    """The whole description, and any other setting that the file has."""
    lines = read_lines(os.path.expanduser(name))
    if len(lines) > _MOST_LINES:
        raise Failure(f"{name} has over {_MOST_LINES} lines. Check that it is the right file")
    settings = Settings()
    try:
        taken, fault = take_lines(settings, [f"{line.strip()}\n".encode() for line in lines])
    except Refusal as refusal:
        raise Failure(f"{name} is no description of a board: {refusal}") from None
    if fault:
        raise Failure(f"{name}, line {fault[0]}: {with_nearest_key(fault[1])}")
    if not taken:
        raise Failure(f"{name} has no setting. Write one a line, such as display=sh1106")
    return {key: settings[key] for key in sorted({*KIT, *taken})}


def with_nearest_key(refusal: Exception) -> str:
    """Its words, and the setting that a mistyped one may stand for."""
    unknown = re.fullmatch(r"unknown key '(.*)'", str(refusal))
    nearest = difflib.get_close_matches(unknown[1], KEYS, 1) if unknown else []
    return f"{refusal}; the nearest is {nearest[0]}" if nearest else str(refusal)


def add_argument(parser: argparse.ArgumentParser, meaning: str) -> None:
    parser.add_argument("--parts", metavar="FILE", help=meaning)


def build_and_parts(arguments: argparse.Namespace) -> tuple[str, dict[str, str] | None]:
    """From `--build` and `--parts`. Whoever has parts of their own has no pcb, unless they say."""
    if arguments.parts is None:
        return arguments.build or "pcb", None
    return arguments.build or "kit", read(arguments.parts)
