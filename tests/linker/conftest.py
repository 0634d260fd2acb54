"""Small firmwares round the real loader, which run on CPython as source and when linked."""

import re
import subprocess
import sys
from textwrap import dedent

import pytest

from seqboard.build.linker import Linked
from seqboard_base.firmware_path import FIRMWARE
from support.linked import LOADER, written

TABLES = """\
PARTS = {"one": (PAGE, "one"), "two": (PAGE, "two"), "errand": (ERRAND, "errand")}
ALSO_CORE = ("core",)

"""
START = (
    "from seqboard_base import firmware_path; firmware_path.make_importable();"
    "import runpy; runpy.run_path('main.py', run_name='__main__')"
)


@pytest.fixture
def firmware():
    def make(main, **modules):
        loader = (FIRMWARE / LOADER).read_text("utf-8")
        loader = re.sub(r"(?s)\nPARTS: .*(?=# The build fills)", "\n" + TABLES, loader)
        texts = {f"seqboard_fw/{name}.py": text for name, text in modules.items()}
        texts |= {"main.py": main, "seqboard_fw/__init__.py": "", LOADER: loader}
        texts["seqboard_fw/common/long_work.py"] = "def between_slices(): pass"
        return {path: dedent(text).encode() for path, text in texts.items()}

    return make


@pytest.fixture
def run(tmp_path_factory):
    def run(files):
        folder = written(files, tmp_path_factory.mktemp("firmware"))
        done = subprocess.run(
            [sys.executable, "-c", START], cwd=folder, capture_output=True, text=True
        )
        assert not done.stderr
        return done.stdout

    return run


@pytest.fixture
def both_print(run):
    def check(sources, expected):
        assert run(sources).split() == expected.split()
        assert run(Linked(sources).files).split() == expected.split()

    return check
