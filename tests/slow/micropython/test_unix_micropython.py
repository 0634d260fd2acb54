import subprocess

import pytest

from seqboard.simulation import unix_micropython
from seqboard_base.errors import Failure

PICO_HEAP_ON_1_29 = 246_144 - 12 * 1024


def test_it_imports_the_firmware_in_less_heap_than_a_pico_has():
    if unix_micropython.find() is None:
        pytest.skip(unix_micropython.HOW_TO_GET)
    code = "import gc, sequence.cards; print(gc.mem_free() + gc.mem_alloc())"
    words, environment = unix_micropython.command("-c", code)
    assert 150_000 < int(subprocess.check_output(words, env=environment)) < PICO_HEAP_ON_1_29


def test_a_wrong_variable_is_not_passed_over(monkeypatch, tmp_path):
    monkeypatch.setenv(unix_micropython.VARIABLE, str(tmp_path / "absent"))
    with pytest.raises(Failure, match="is no program"):
        unix_micropython.find()
