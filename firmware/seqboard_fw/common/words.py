"""Reading typed text. `tidy` runs first, so the rest sees lower-case ASCII only."""

from micropython import const

from seqboard_fw.common.errors import Malformed
from seqboard_fw.common.long_work import between_slices

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

LINE_LIMIT = const(4096)  # bytes; the longest real set-up is about 1,100

_QUOTE_LIMIT = const(24)
_DIGIT_LIMIT = const(20)
# What other keyboards write, in UTF-8, and what it stands for.
_FOREIGN = (
    (b"", "\ufeff \ufe0e \ufe0f"),  # a byte order mark, and the marks after an emoji
    (b" ", "\u00a0"),
    (b"s", "\u2660 \u2664"),  # each suit's sign, filled and in outline
    (b"h", "\u2665 \u2661 \u2764"),
    (b"d", "\u2666 \u2662 \u25c6 \u25c7"),
    (b"c", "\u2663 \u2667"),
)


def tidy(line: bytes) -> str:
    """The line in lower case, with single spaces and without its comment."""
    if len(line) > LINE_LIMIT:
        raise Malformed("line_too_long", limit=LINE_LIMIT)
    if b"#" in line:
        line = line[: line.find(b"#")]
    line = line.strip()
    if not _is_plain(line):
        line = _made_plain(line)
    while b"  " in line:
        line = line.replace(b"  ", b" ")
    for mark in (b"=", b",", b":"):
        line = line.replace(b" " + mark, mark)
    line = line.replace(b", ", b",")
    line = line.lower()
    return line.decode()


def _is_plain(line: bytes) -> bool:
    return not line or (min(line) >= 0x20 and max(line) <= 0x7E)


def _made_plain(line: bytes) -> bytes:
    for meaning, signs in _FOREIGN:
        for sign in signs.encode().split(b" "):
            line = line.replace(sign, meaning)
    for space in b"\t\n\v\f\r":
        line = line.replace(bytes((space,)), b" ")
    if not _is_plain(line):
        raise Malformed("not_ascii")
    return line.strip()


def parts(text: str) -> "Iterator[str]":
    """The items of a list, which may be empty, one at a time."""
    if text and "," not in text:
        yield text
        return
    start = 0 if text else -1
    while start >= 0:
        between_slices()
        end = text.find(",", start)
        yield text[start:] if end < 0 else text[start:end]
        start = end if end < 0 else end + 1


def quoted(text: str) -> str:
    """Someone's text, cut short enough to stand in a message."""
    if len(text) > _QUOTE_LIMIT:
        text = text[:_QUOTE_LIMIT] + "..."
    return "'" + text + "'"


def first_word(text: str) -> tuple[str, str]:
    """The first word, and the rest."""
    words = text.split(" ", 1)
    return words[0], words[1] if len(words) == 2 else ""


def expect_nothing(rest: str) -> None:
    if rest:
        raise Malformed("extra_words", text=quoted(rest))


def pairs(text: str, known_keys: tuple[str, ...]) -> dict[str, str]:
    """Reads `key=value key=value`."""
    found: dict[str, str] = {}
    key, start = "", 0
    while start < len(text):
        between_slices()
        end = text.find(" ", start)
        end = len(text) if end < 0 else end
        sign = text.find("=", start, end)
        if sign >= 0:
            key = text[start:sign]
            if key not in known_keys:
                raise Malformed("unknown_key", text=quoted(key))
            if key in found:
                raise Malformed("given_twice", name=key)
            found[key] = text[sign + 1 : end]
        elif key and not found[key]:
            found[key] = text[start:end]  # a space was typed after the equals sign
        elif start < end:
            raise Malformed("not_a_pair", text=quoted(text[start:end]))
        start = end + 1
    return found


def number(name: str, text: str, lowest: int, highest: int) -> int:
    if text.isdigit() and len(text) <= _DIGIT_LIMIT and lowest <= int(text) <= highest:
        return int(text)
    raise Malformed("bad_number", name=name, lowest=lowest, highest=highest, text=quoted(text))


def choice(name: str, text: str, choices: tuple[str, ...]) -> int:
    """The place of `text` among `choices`."""
    if text not in choices:
        raise Malformed("bad_choice", name=name, choices=" or ".join(choices), text=quoted(text))
    return choices.index(text)


def seat_set(name: str, text: str, seats: int) -> int:
    """Reads seats numbered from 1 into a set with one bit a seat."""
    found = 0
    for item in parts("" if text == "none" else text):
        found |= 1 << (number("a seat in " + name, item, 1, seats) - 1)
    return found


def seat_list(seats: int) -> str:
    """The reverse of `seat_set`."""
    return ",".join([str(seat + 1) for seat in range(12) if (seats >> seat) & 1]) or "none"
