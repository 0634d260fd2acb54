"""Reads a catalogue as people type it, and says what is wrong with it. See docs/languages.md."""

import re
import unicodedata
from typing import NamedTuple

from seqboard_base.text_files import SIZE_LIMIT, text_of

SENTENCE_LIMIT = 255  # bytes, so that a refusal and its values fit one reply to a phone

_KEY = re.compile(r"[a-z0-9_]+(\.[a-z0-9_]+)+")
_BRACES = re.compile(r"\{([^{}]*)\}")
_VALUE_NAME = re.compile(r"[a-z_][a-z0-9_]*")
_OTHER_SPACE = re.compile(r"[^\S\r\n]")
# A soft hyphen, a zero-width space, a byte order mark, and DOS's end of file.
_UNSEEN = re.compile("[\xad\u200b\ufeff\x1a]")
_UNREADABLE = re.compile("[\x00-\x1f\x7f-\x9f\ufffd]")


class Problem(NamedTuple):
    file: str
    line: int  # 0 for the file as a whole
    cause: str

    def __str__(self) -> str:
        place = f"{self.file}, line {self.line}" if self.line else self.file
        return f"{place}: {self.cause}"


class Sentence(NamedTuple):
    """The text is empty if the line is wrong."""

    file: str
    line: int
    text: str


def read(
    file: str, data: bytes, english: dict[str, Sentence] | None = None
) -> tuple[dict[str, Sentence], list[Problem]]:
    """The sentences by key. A translation is held to the keys and the values of `english`."""
    if len(data) > SIZE_LIMIT:
        return {}, [Problem(file, 0, "the file is larger than 1 MiB")]
    sentences: dict[str, Sentence] = {}
    problems = []
    for number, line in enumerate(_lines(data), 1):
        if not line or line.startswith("#"):
            continue
        key, equals, text = (part.strip() for part in line.partition("="))
        key = key.lower()
        text = _BRACES.sub(lambda found: "{" + found[1].strip().lower() + "}", text)
        if not (equals and _KEY.fullmatch(key)):
            cause = f"expected a key, an = and a sentence, not {line[:40]!r}"
        elif key in sentences:
            cause = f"{key} is repeated from line {sentences[key].line}"
        elif english is not None and key not in english:
            cause = f"{key} is no key of en.txt"
        else:
            flaw = _flaw(text) or (english and _other_values(text, english[key].text))
            cause = f"{key} {flaw}" if flaw else ""
            sentences[key] = Sentence(file, number, "" if flaw else text.replace("\\n", "\n"))
        if cause:
            problems.append(Problem(file, number, cause))
    return sentences, problems


def _lines(data: bytes) -> list[str]:
    text = unicodedata.normalize("NFC", _UNSEEN.sub("", text_of(data)))
    return [line.strip() for line in re.split(r"\r\n|\r|\n", _OTHER_SPACE.sub(" ", text))]


def _flaw(text: str) -> str:
    if not text.replace("\\n", "").strip():
        return "is empty"
    if _UNREADABLE.search(text):
        return "has a character that cannot be read. Save the file as UTF-8"
    if (size := len(text.encode())) > SENTENCE_LIMIT:
        return f"is too long: it has {size} bytes, and may have {SENTENCE_LIMIT}"
    if set(_BRACES.sub("", text)) & set("{}"):
        return "has a brace that is not one of a pair round a name"
    for name in _BRACES.findall(text):
        if not _VALUE_NAME.fullmatch(name):
            return f"has {{{name}}}, but only a plain name may stand in braces"
    return ""


def _other_values(text: str, english: str) -> str:
    given, wanted = (
        " ".join(f"{{{name}}}" for name in sorted(set(_BRACES.findall(each)))) or "no value"
        for each in (text, english)
    )
    return f"has {given}, where English has {wanted}" if english and given != wanted else ""
