"""The requests that change the moves already made."""

from seqboard_fw.common.errors import Malformed
from seqboard_fw.common.words import expect_nothing, first_word
from seqboard_fw.sequence.read_notation import read_cell
from seqboard_fw.session.session import Session


def undo(session: Session, rest: str) -> None:
    expect_nothing(rest)
    session.undo()


def redo(session: Session, rest: str) -> None:
    expect_nothing(rest)
    session.redo()


def correct(session: Session, rest: str) -> None:
    origin, target = first_word(rest)
    if not target:
        raise Malformed("two_cells_needed")
    session.correct(read_cell(origin), read_cell(target))
