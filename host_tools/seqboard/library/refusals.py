"""A refusal whose sentence is in none of this PC's catalogues."""

from seqboard_fw.common.errors import Illegal


class AlreadyWorded(Illegal):
    """The library's own, or a board's, which may have rules that this PC has never seen."""

    def __init__(self, code: str, sentence: str = "") -> None:
        super().__init__(code)
        self._sentence = sentence

    def in_words(self, language: str = "") -> str:
        return self._sentence
