"""The tables that are written out as constants, against what they stand for."""

from seqboard_fw.sequence import cards, moves
from seqboard_fw.sequence.computer.outlook import BITS_SET, SPANS
from seqboard_fw.sequence.lines import CELL_MASKS, STEPS
from seqboard_fw.sequence.read_notation import plain_move
from seqboard_fw.sequence.write_notation import move_name


def test_each_card_knows_its_two_cells():
    for card in range(cards.CARD_COUNT):
        showing = [cell for cell in range(cards.CELL_COUNT) if cards.FACE[cell] == card]
        assert list(cards.CELLS_OF[2 * card : 2 * card + 2]) == (showing or [0, 0])


def test_the_computers_tables_agree_with_the_line_masks():
    assert list(BITS_SET) == [bits.bit_count() for bits in range(32)]
    assert len(SPANS) == 3 * 42
    for line in range(42):
        first, step, end = SPANS[3 * line : 3 * line + 3]
        on_it = [divmod(at, 4) for at, mask in enumerate(CELL_MASKS) if mask >> 10 == line]
        assert on_it == [(cell, STEPS.index(step)) for cell in range(first, end, step)]


def test_the_quick_reader_reads_every_plain_move_and_nothing_else():
    for card in [*range(cards.CARD_COUNT), cards.NO_CARD]:
        for cell in range(cards.CELL_COUNT):
            for move in (moves.place(cell, card), moves.lift(cell, card)):
                assert plain_move(move_name(move).encode() + b"\r\n") == move
    for line in ("", "@", "x", "2H", "2H@", "2H@k1", "2H@a11", "2@a1", "2HH@a1", "2Hx@a1", "pass"):
        assert plain_move(line.encode()) == moves.NO_MOVE
