"""Which languages the board has."""

from seqboard_fw.common.assets import assets_in


def languages() -> tuple[str, ...]:
    """The codes, English first."""
    try:
        codes = [name[:-4] for name in assets_in("lang") if name.endswith(".bin")]
    except OSError:
        codes = []
    return ("en",) + tuple([code for code in codes if code != "en"])
