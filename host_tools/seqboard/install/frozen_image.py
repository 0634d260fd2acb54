"""A board whose MicroPython has the firmware frozen in: what runs there, and how to say so."""

import re
from typing import Any, NamedTuple

from seqboard.device import answers
from seqboard.device.raw_repl import Connection

USE_IMAGE = "seqboard flash --use-image"
# The image's boot.py has imported the module.
ASK = """\
import sys
answer = sys.modules.get("seqboard_image")
answer = answer and answer.info()
"""


class Image(NamedTuple):
    """The answer of firmware/frozen/on_board/seqboard_image.py."""

    version: str
    has_main: bool
    has_files: bool

    @property
    def is_hidden(self) -> bool:
        return self.has_main and self.has_files


def from_answer(answer: dict[str, Any] | None) -> Image | None:
    return Image(answer["version"], answer["main"], answer["files"]) if answer else None


def on_board(connection: Connection) -> Image | None:
    return from_answer(connection.evaluate(ASK + "print(answer)", answers.Image | None))


def what_runs(image: Image | None) -> str:
    if image is None:
        return "files on the board, under plain MicroPython"
    if image.is_hidden:
        return f"files on the board, which hide the image's seqboard {image.version}"
    return "the frozen image" + ", started by /main.py" * image.has_main


def advice(image: Image | None, running_version: str) -> str | None:
    """How to change what runs, where a builder may want to."""
    if image is None:
        return None
    if image.is_hidden:
        is_older = _numbers(running_version) < _numbers(image.version)
        warning = f"WARNING: the files' {running_version} is older than the image. " * is_older
        return f"{warning}To run the image, and keep games and settings: {USE_IMAGE}"
    if image.has_files:
        return (
            "The board also has firmware files without a main.py, as a flash that was cut off"
            f" leaves them. They are not used. Finish with `seqboard flash`, or run: {USE_IMAGE}"
        )
    return None


def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d{1,9}", version)]
