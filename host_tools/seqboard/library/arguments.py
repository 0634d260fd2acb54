"""Checks what a program passes in, so that a mistake is named where it is made."""

import itertools
import re
import reprlib
from collections.abc import Iterable, Mapping
from numbers import Integral

from seqboard_fw.common.errors import Malformed
from seqboard_fw.common.words import LINE_LIMIT, number, tidy

RECORD_LIMIT = 1024 * 1024  # characters
_TOO_LONG = f"a record has at most {RECORD_LIMIT} characters"

Value = int | str | Iterable[int | str] | None


class WrongType(Malformed, TypeError):
    """Can be caught as either."""


def wrong_type(name: str, wanted: str, value: object) -> WrongType:
    return WrongType(f"{name} must be {wanted}, not {type(value).__name__} {_short(value)}")


def _short(value: object) -> str:
    is_huge = isinstance(value, int) and value.bit_length() > 128  # too long to print
    return "of that size" if is_huge else reprlib.repr(value)


def _digits(value: Integral) -> str:
    return str(int(value)) if int(value).bit_length() <= 128 else "too-many-digits"


def whole_number(name: str, value: object, lowest: int, highest: int) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral):
        raise wrong_type(name, "a whole number", value)
    return number(name, _digits(value), lowest, highest)


def tidied(text: str) -> str:
    """As the board reads a line."""
    return tidy(text[: LINE_LIMIT + 1].encode(errors="replace"))


def keys_of_new(given: Mapping[str, object]) -> str:
    """Keyword arguments as the keys of a `new` line. A value of None is left out."""
    words = [f"{key}={_as_text(key, value)}" for key, value in given.items() if value is not None]
    return tidied(" ".join(words))


def _as_text(key: str, value: object) -> str:
    if isinstance(value, Iterable) and not isinstance(value, str | bytes | Mapping):
        return ",".join(_as_word(key, item) for item in itertools.islice(value, LINE_LIMIT))
    return _as_word(key, value)


def _as_word(key: str, value: object) -> str:
    if isinstance(value, Integral) and not isinstance(value, bool):
        return _digits(value)
    if not isinstance(value, str):
        raise wrong_type(key, "a whole number, text, or a list of them", value)
    if "=" in value or "#" in value:  # either would reach into the rest of the line
        raise Malformed(f"{key} cannot be {_short(value)}")
    return value


def lines_of_record(record: object) -> list[bytes]:
    if isinstance(record, bytes):
        record = _decoded(record)
    if not isinstance(record, Iterable):
        raise wrong_type("a record", "its text or its lines", record)
    text = record if isinstance(record, str) else _joined(record)
    if len(text) > RECORD_LIMIT:
        raise Malformed(_TOO_LONG)
    return re.split(rb"\r\n|\r|\n", text.encode(errors="replace"))


def _decoded(record: bytes) -> str:
    from seqboard_base.text_files import text_of  # here, as it is slow to import

    if len(record) > 4 * (RECORD_LIMIT + 1):  # too long in any encoding, with its byte order mark
        raise Malformed(_TOO_LONG)
    return text_of(record)


def _joined(lines: Iterable[object]) -> str:
    """Stops soon after the limit, however many lines there are."""
    parts, length = [], 0
    for line in lines:
        if not isinstance(line, str):
            raise wrong_type("a line of a record", "text", line)
        parts.append(line.rstrip("\r\n") + "\n")
        length += len(parts[-1])
        if length > RECORD_LIMIT:
            break
    return "".join(parts)
