import pytest

from seqboard.simulation import unix_micropython
from seqboard_base.errors import Failure


def test_a_wrong_variable_is_not_passed_over(monkeypatch, tmp_path):
    monkeypatch.setenv(unix_micropython.VARIABLE, str(tmp_path / "absent"))
    with pytest.raises(Failure, match="is no program"):
        unix_micropython.find()
