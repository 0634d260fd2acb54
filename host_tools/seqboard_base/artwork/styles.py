"""Nine ways to draw a cell in white ink on a black board. docs/cell-design.md compares them."""

from collections.abc import Callable
from dataclasses import dataclass

from seqboard_base.artwork import electrodes, faces
from seqboard_base.artwork.electrodes import Electrode
from seqboard_base.artwork.geometry import centred, circle, moved, pierced, rounded
from seqboard_base.artwork.marks import Figure, Fill, Stroke, outlined, placed
from seqboard_fw.sequence.cards import NO_CARD, card_name

_PIP_HEIGHT = 15.2  # as `faces.PIPS` are drawn
_BORDER = outlined(rounded(centred(24, 24), faces.CARD_RADIUS), 0.16)


@dataclass(frozen=True)
class Style:
    name: str
    card: Callable[[str, str], list[Figure]]  # from a rank and a suit
    electrode: Electrode = electrodes.TIGHT
    seat: Figure | None = None  # printed round the LED

    def ink(self, card: int) -> list[Figure]:
        face = _corner() if card == NO_CARD else self.card(*card_name(card))
        return [_BORDER, *face, *([self.seat] if self.seat else [])]


def _rank(rank: str, height: float) -> list[Figure]:
    scale = height / faces.RANK_HEIGHT
    return [Stroke(moved(path, (0, 0), scale), 0.14 * height) for path in faces.rank_strokes(rank)]


def pip(suit: str, height: float) -> list[Figure]:
    """There is one ink, so the red suits are hollow and the black ones solid."""
    outline = moved(faces.PIPS[suit], (0, 0), height / _PIP_HEIGHT)
    return [outlined(outline, 0.5) if suit in faces.RED_SUITS else Fill(outline)]


def _repeated(figures: list[Figure], times: int) -> list[Figure]:
    return [figure for n in range(times) for figure in placed(figures, (0, 0), 360 * n / times)]


def _corner() -> list[Figure]:
    star: list[Figure] = [Fill(moved(faces.corner_star(), (0, 0), 0.28))]
    return _repeated(placed(star, (7.6, 7.6)), 4)


def _big_pip(rank: str, suit: str) -> list[Figure]:
    outline = moved(faces.PIPS[suit], (0, 0), 0.93)
    solid = Fill(pierced(outline, circle(faces.WINDOW_RADIUS)))
    centre = outlined(outline, 0.5) if suit in faces.RED_SUITS else solid
    return [centre, *_repeated(placed(_rank(rank, 4.5), (-8.2, -8)), 2)]


def _index(rank: str, suit: str) -> list[Figure]:
    """As in the corners of a playing card."""
    figures = placed(_rank(rank, 5), (-8.2, -7.8)) + placed(pip(suit, 5.4), (-8.6, 0))
    return _repeated(figures, 2)


def _pair(rank: str, suit: str) -> list[Figure]:
    """Rank and suit side by side, well away from the next card's."""
    figures = placed(_rank(rank, 5.4), (-3.7, -7.8)) + placed(pip(suit, 6.2), (3.7, -7.8))
    return _repeated(figures, 2)


def _quarters(rank: str, suit: str) -> list[Figure]:
    figures = placed(_rank(rank, 6), (-7.4, -7.4)) + placed(pip(suit, 7), (7.4, -7.2))
    return _repeated(figures, 2)


def _diagonal(rank: str, suit: str) -> list[Figure]:
    """Each index faces a corner of the table, so that two sides share it."""
    figures = placed(_rank(rank, 5), (-3.2, 7.2)) + placed(pip(suit, 5.4), (3.1, 7.2))
    return _repeated(placed(figures, (0, 0), 45), 2)


def _four_sides(rank: str, suit: str) -> list[Figure]:
    figures = placed(_rank(rank, 4.2), (-2.6, 8)) + placed(pip(suit, 4.6), (2.6, 8))
    return _repeated(figures, 4)


STYLES = {
    style.name: style
    for style in (
        Style("pip", _big_pip, electrodes.ROUND_HOLE),
        Style("index", _index),
        Style("four", _four_sides),
        Style("diagonal", _diagonal),
        Style("pair", _pair),
        Style("quarters", _quarters),
        Style("disc", _index, seat=Fill(pierced(circle(4.4), circle(faces.WINDOW_RADIUS)))),
        Style("halo", _index, electrodes.HALO),
        Style("wide", _index, electrodes.WIDE_HALO),
    )
}
BOARD_STYLE = STYLES["pair"]  # after changing this, run `make hardware`
