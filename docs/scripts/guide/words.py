"""A guide's sentences, with the board's own wording put in where they name a menu's entry."""

import re
from pathlib import Path

from seqboard_base import catalogue_text
from seqboard_base.errors import Failure
from seqboard_base.firmware_path import FIRMWARE
from seqboard_base.text_files import text_of
from seqboard_fw.ui.keys import BUTTON_NAMES

FOLDER = Path(__file__).parents[2] / "guide"
CATALOGUES = FIRMWARE / "seqboard_fw" / "lang"


def read_sentences(source: Path) -> dict[str, str]:
    """What is left of the marks is `[BUTTON]` and `*bold*`."""
    sentences, catalogue_path = _pairs(source), CATALOGUES / source.name
    if not catalogue_path.is_file():
        raise Failure(f"{source.name}: the board has no such language. Add {catalogue_path} first")
    if missing := _pairs(FOLDER / "en.txt").keys() - sentences.keys():
        raise Failure(f"{source.name} lacks {', '.join(sorted(missing))}")
    found_there, _ = catalogue_text.read(source.name, catalogue_path.read_bytes())
    catalogue = {key: sentence.text for key, sentence in found_there.items() if sentence.text}

    def entry(found: re.Match[str]) -> str:
        if found[1] not in catalogue:
            raise Failure(f"{source.name}: the board's catalogue has no {found[1]}")
        return f"*{catalogue[found[1]]}*"

    for button in re.findall(r"\[(.*?)\]", " ".join(sentences.values())):
        if button not in BUTTON_NAMES:
            raise Failure(f"{source.name}: the board has no button {button}")
    return {key: re.sub(r"\{(.*?)\}", entry, sentence) for key, sentence in sentences.items()}


def _pairs(path: Path) -> dict[str, str]:
    lines = text_of(path.read_bytes()).splitlines()
    parts = [line.partition("=") for line in lines if not line.startswith("#")]
    return {key.strip(): sentence.strip() for key, _, sentence in parts if sentence.strip()}
