"""Packs the assets to little over half their size, since a Pico has 640 KB for its whole image.

Each byte value that the texts never use comes to stand for a phrase that they use often. Unlike
deflate, that can be read from any place, quickly and with no buffer. on_board/assets.py reads it.
"""

from collections import Counter
from itertools import accumulate, pairwise

# A file has a mark for every so many codes, which says how many bytes come before them.
CODES_A_MARK = 256
_OWN_TABLE_FROM = 16_000  # bytes. Smaller files share one
_LONGEST_PHRASE = 200
_LARGEST_FILE = 0xFFFF
_TABLE_START = 2 * 257

# A name, its size, its codes, their table and its marks.
Packed = tuple[str, int, bytes, bytes, bytes]


def pack(files: dict[str, bytes]) -> tuple[Packed, ...]:
    for name, text in files.items():
        if len(text) > _LARGEST_FILE:
            raise ValueError(f"{name} is over {_LARGEST_FILE} bytes, too large for the image")
    small = {name: text for name, text in files.items() if len(text) < _OWN_TABLE_FROM}
    groups = [small, *({name: files[name]} for name in files.keys() - small)]
    return tuple(sorted(packed for group in groups for packed in _pack_together(group)))


def _pack_together(files: dict[str, bytes]) -> list[Packed]:
    phrases = [bytes([code]) for code in range(256)]
    coded = dict(files)
    for code in sorted(set(range(256)).difference(*files.values())):
        pairs: Counter[tuple[int, int]] = Counter()
        for codes in coded.values():
            pairs.update(pairwise(codes))
        if not pairs:
            break
        first, second = max(pairs, key=pairs.__getitem__)
        if len(phrase := phrases[first] + phrases[second]) > _LONGEST_PHRASE:
            break
        phrases[code] = phrase
        pair = bytes([first, second])
        coded = {name: codes.replace(pair, bytes([code])) for name, codes in coded.items()}
    # Where each phrase starts, in two bytes, and then the phrases.
    starts = accumulate(map(len, phrases), initial=_TABLE_START)
    table = b"".join([*(start.to_bytes(2, "big") for start in starts), *phrases])
    return [
        (name, len(files[name]), codes, table, _marks(codes, phrases))
        for name, codes in coded.items()
    ]


def _marks(codes: bytes, phrases: list[bytes]) -> bytes:
    """Two bytes each. The last is the file's size, so that a search always ends."""
    offsets = list(accumulate((len(phrases[code]) for code in codes), initial=0))
    return b"".join(each.to_bytes(2, "big") for each in [*offsets[::CODES_A_MARK], offsets[-1]])
