"""Fetches the phones' page as a phone does, and compares every part with the checkout's files.

Arguments: the link to join by, and the checkout's firmware/seqboard_fw.
"""

import itertools
import json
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


loader = get("")
(start,) = re.findall(r"start = (\d+)", loader.decode())
page = {path.name: path.read_bytes() for path in (package / "phones/page").iterdir()}
assert loader.strip() == page.pop("loader.html").replace(b"START", start.encode()).strip()
for name, content in page.items():
    assert file_named(name) == content, name

catalogues = sorted((package / "lang").glob("*.txt"))
for catalogue in catalogues:
    wanted = re.findall(r"(?m)^phone\.(\w+) = (.*)", catalogue.read_text(encoding="utf-8"))
    assert wanted
    assert json.loads(file_named(catalogue.stem + ".json")) == dict(wanted), catalogue.name

assert len(bytes.fromhex(get("/faces").decode())) == 100
print(f"The page is whole: a loader, {len(page)} files and {len(catalogues)} languages.")
