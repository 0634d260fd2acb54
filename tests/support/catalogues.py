"""The catalogues, read apart from the firmware's own reader."""

import re
from string import Formatter

from seqboard_base.firmware_path import FIRMWARE

FOLDER = FIRMWARE / "seqboard_fw/lang"


def lines_of(code):
    return (FOLDER / f"{code}.txt").read_text(encoding="utf-8-sig").splitlines()


def pairs_of(code):
    found = [line.split("=", 1) for line in lines_of(code) if line.strip() and line[0] != "#"]
    return [(key.strip(), sentence.strip().replace("\\n", "\n")) for key, sentence in found]


CODES = sorted(path.stem for path in FOLDER.glob("*.txt"))
TRANSLATIONS = [code for code in CODES if code != "en"]
CATALOGUES = {code: dict(pairs_of(code)) for code in CODES}


def values_in(sentence):
    return {name for _, name, _, _ in Formatter().parse(sentence) if name is not None}


def words_in(text):
    """In small letters, without the names of values, and without cells and cards."""
    text = re.sub(r"\{\w+\}|\d+JQKA?|A2345|[@x]?[a-j]\d+\b", " ", text)
    return set(re.findall(r"[^\W\d]{2,}", text.lower()))


def foreign_words(code, text):
    """Those that the language's catalogue does not have. A name may be cut short, or take an s."""
    return words_in(text) - _VOCABULARY[code] - _NAMES


def _vocabulary(sentences):
    names = [name.lower() for key, name in sentences.items() if key.startswith("colour.")]
    shown = [sentence for key, sentence in sentences.items() if not key.startswith("phone.")]
    return words_in(" ".join(shown)) | {form for n in names for form in (n[:3], n + "s")}


_VOCABULARY = {code: _vocabulary(sentences) for code, sentences in CATALOGUES.items()}
# Each language's own name, the arrows' pads, and technical names that are the same everywhere.
_NAMES = words_in(" ".join(sentences["language.name"] for sentences in CATALOGUES.values()))
_NAMES |= words_in("up down left right micropython seqboard pcb kit")
_NAMES |= words_in("grb rgb brg bgr gbr rbg grbw rgbw")
