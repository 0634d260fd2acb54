import pytest

from seqboard_base.errors import Failure
from seqboard_base.text_files import read_lines, text_of

DANISH = ["ø", "Åse", "tÆb", "# Søren på Ærø\r\nnew\r\n", "½ °C — “blå”"]
CZECH = ["ř", "Jiří", "rĎbe", "# Příliš žluťoučký kůň\r\nnew\r\n"]


@pytest.mark.parametrize("text", ["", *DANISH, *CZECH])
def test_a_short_text_in_unicode_comes_out_right(text):
    assert text_of(text.encode()) == text
    for encoding in ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"):
        assert text_of(f"\ufeff{text}\n".encode(encoding)) == text + "\n"


@pytest.mark.parametrize("text", DANISH)
def test_a_short_text_in_windows_1252_comes_out_right(text):
    assert text_of(text.encode("cp1252")) == text


@pytest.mark.parametrize("data", ["new\n".encode("utf-16-le"), b"PK\3\4\0\0"])
def test_what_is_not_plain_text_is_refused_with_the_cure(tmp_path, data):
    (tmp_path / "game.txt").write_bytes(data)
    with pytest.raises(Failure, match=r"game\.txt is not plain text.*UTF-8"):
        read_lines(str(tmp_path / "game.txt"))
