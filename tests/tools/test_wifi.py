"""`seqboard wifi`, given a password as editors save one. tests/pico_w has the rest."""

import io

import pytest


@pytest.fixture
def pipe(command, make_board, monkeypatch):
    """Returns the outcome, and the file that the board keeps."""

    def run(piped):
        board = make_board("kit", pico_w=True)
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(piped)))
        return command(board, "wifi", "Home"), board.flash.files.get("/wifi/home.txt")

    return run


@pytest.mark.parametrize("after", [b"\nlogin: me\n", b"\rnote\r", b"\x1a"])
def test_only_the_first_line_is_the_password(pipe, after):
    assert b"=" + b"sesame12".hex().encode() + b"\n" in pipe(b"sesame12" + after)[1]


@pytest.mark.parametrize(
    ("piped", "cause"),
    [(b"\r\nsesame12\r\n", "starts with an empty line"), ("blåbær12".encode("cp1252"), "UTF-8")],
)
def test_what_would_be_saved_as_another_password_is_refused(pipe, piped, cause):
    outcome, saved = pipe(piped)
    assert (outcome.status, saved) == (1, None)
    assert cause in outcome.err
