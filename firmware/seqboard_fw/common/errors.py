"""Why a request is turned down. Whoever raises one of these has changed nothing."""

from seqboard_fw.common.language import LANGUAGE, worded


class Refusal(Exception):
    """A `code` such as `cell_taken`, and its `values`. The message says the same in English.

    It is worded only when someone reads it, so raising one needs no flash and little heap.
    A code that no catalogue has is taken for the sentence itself.
    """

    def __init__(self, code: str = "", **values: object) -> None:
        super().__init__(code)
        self.code = code
        self.values = values

    def __str__(self) -> str:
        return self.in_words("en")

    @property
    def args(self) -> tuple[str]:  # type: ignore[override]
        return (str(self),)

    def in_words(self, language: str = "") -> str:
        """For a player: in the language in use, unless another is named."""
        values = self.values.copy()
        if isinstance(cause := values.get("cause"), Refusal):
            values["cause"] = cause.in_words(language)
        key = "refusal." + self.code
        # Those that only typed text can cause are in English alone.
        words = worded(language or LANGUAGE.code, key, values) or worded("en", key, values)
        return words or self.code


class Malformed(Refusal):
    """The text does not say anything that we understand."""


class Illegal(Refusal):
    """It is understood, but the rules forbid it."""
