"""Which languages there are, and whole sections of one. Play does not load this."""

from seqboard_fw.common.assets import assets_in, open_asset
from seqboard_fw.common.errors import Illegal
from seqboard_fw.common.language import LINE_LIMIT, next_line


def languages() -> tuple[str, ...]:
    """The codes, English first."""
    try:
        codes = [name[:-4] for name in assets_in("lang") if name.endswith(".txt")]
    except OSError:
        raise Illegal("flash_unreadable")
    return ("en",) + tuple([code for code in codes if code != "en" and _is_code(code)])


def _is_code(name: str) -> bool:
    """Such as `de` or `pt-br`, which the settings file can hold. Not an editor's spare copy."""
    letters = name.replace("-", "").encode()
    return letters.isalpha() and letters.islower()


def name_of(code: str) -> str:
    """What the language calls itself, near the top of its file. Failing that, its code."""
    try:
        with open_asset(f"lang/{code}.txt") as file:
            line = file.read(4 * LINE_LIMIT).partition(b"language.name")[2].partition(b"\n")[0]
        name = line.partition(b"=")[2].strip().decode()
    except (OSError, ValueError):
        return code
    is_bare_copy = name == "English" and code != "en"
    return code if is_bare_copy or not name else name


def read_section(code: str, prefix: str, offset: int, size: int) -> tuple[bytes, int]:
    """As many `key = sentence` lines as fit `size` bytes, of those whose keys begin with `prefix`.

    Begin with an offset of 0. Also returns the offset of the next piece, or 0 after the last.
    """
    name, piece = prefix.encode(), b""
    with open_asset(f"lang/{code}.txt") as file:
        while offset := next_line(file, name, offset):
            line = file.read(LINE_LIMIT).partition(b"\n")[0].rstrip() + b"\n"
            if piece and len(piece) + len(line) > size:
                return piece, offset - 1
            piece += line
    return piece, 0
