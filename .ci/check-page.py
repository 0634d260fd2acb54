"""Fetches the phones' page as a phone does, and compares every part with the checkout's files.

Arguments: the link to join by, and the checkout's firmware/seqboard_fw.
"""

import itertools
import re
import sys
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

link, package = sys.argv[1], Path(sys.argv[2])


def get(path: str) -> bytes:
    with build_opener(ProxyHandler({})).open(link + path, timeout=60) as reply:
        return bytes(reply.read())


def file_named(name: str) -> bytes:
    parts = (get(f"/file/{start}/{name}/{number}") for number in itertools.count())
    return b"".join(itertools.takewhile(bool, parts))


def words_in(language: str) -> bytes:
    words, offset = b"", 0
    while True:
        next_offset, _, lines = get(f"/words/{start}/{language}/{offset}").partition(b"\n")
        words += lines + b"\n"
        if (offset := int(next_offset)) == 0:
            return words


loader = get("")
(start,) = re.findall(r"start = (\d+)", loader.decode())
page = {path.name: path.read_bytes() for path in (package / "phones/page").iterdir()}
assert loader.strip() == page.pop("loader.html").replace(b"START", start.encode()).strip()
for name, content in page.items():
    assert file_named(name) == content, name

catalogues = sorted((package / "lang").glob("*.txt"))
for catalogue in catalogues:
    wanted = re.findall(rb"(?m)^phone\..*", catalogue.read_bytes())
    assert wanted
    assert re.findall(rb"(?m)^phone\..*", words_in(catalogue.stem)) == wanted, catalogue.name

assert len(bytes.fromhex(get("/faces").decode())) == 100
print(f"The page is whole: a loader, {len(page)} files and {len(catalogues)} languages.")
