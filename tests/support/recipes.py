"""The recipes in docs/extending.md, and how to carry them out on a copy of the firmware."""

import re

from support.docs import PAGES, ROOT, blocks

PAGE = PAGES[ROOT / "docs/extending.md"]
RULE, OPTION, ROUTE, REQUEST = blocks("diff", PAGE)


def apply(diff, firmware):
    for name, hunk in re.findall(r"^--- firmware/(\S+)\n((?:[ +-](?!--).*\n|\+\n)+)", diff, re.M):
        lines, path = hunk.splitlines(keepends=True), firmware / name
        old, new = ("".join(line[1:] for line in lines if line[0] != drop) for drop in "+-")
        text = path.read_text(encoding="utf-8")
        assert text.count(old) == 1, old
        path.write_text(text.replace(old, new), encoding="utf-8")
    return firmware


def with_the_screen(firmware):
    (path,), (screen,) = re.findall(r"Save it as `firmware/(.*?)`", PAGE), blocks("python", PAGE)
    (firmware / path).write_text(screen, encoding="utf-8")
    return apply(ROUTE, firmware)
