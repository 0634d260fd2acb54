"""Undoes a leak that only MicroPython's unix port has.

It maps a page for each viper function that it loads, and keeps a list of them on the heap for
ever: `(page, length, next)`. A Pico frees such code with its module.
"""

import struct

import uctypes

PAGE_BYTES = 4096
WORD = struct.calcsize("P")


def _mappings():
    with open("/proc/self/maps") as maps:
        for line in maps:
            span, rights = line.split()[:2]
            start, end = span.split("-")
            yield int(start, 16), int(end, 16), rights


def forget_loaded_code():
    """Cuts that list after every entry."""
    code = [(start, end) for start, end, rights in _mappings() if rights == "rwxp"]
    ((start, end),) = [(start, end) for start, end, _ in _mappings() if start <= id(code) < end]
    heap = uctypes.bytearray_at(start, end - start)
    for at in range(0, len(heap), 4 * WORD):
        if heap[at] == 0 and heap[at + 1] % 16 == 0 and heap[at + 2]:
            page, length = struct.unpack_from("PP", heap, at)
            if length < 2 * PAGE_BYTES and any(first <= page < last for first, last in code):
                struct.pack_into("P", heap, at + 2 * WORD, 0)
