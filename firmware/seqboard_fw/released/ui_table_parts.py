"""`ui.table_view` and `ui.offers`."""

from seqboard_fw.common.errors import Refusal
from seqboard_fw.screens.table import grid
from seqboard_fw.screens.table.table import Table
from seqboard_fw.ui.lights import Lights
from seqboard_fw.ui.text import Text


def paint(table: Table, lights: Lights) -> None:
    grid.paint(table.state, lights)


def write(table: Table, text: Text) -> None:
    Table.write(table, text)


def offer_undo(table: Table) -> None:
    try:
        table.app.routes.offer_undo()
    except Refusal as refusal:
        table.refuse(refusal.in_words())


def offer_swap(table: Table) -> None:
    try:
        table.app.routes.offer_swap(table.peek)
    except Refusal as refusal:
        table.refuse(refusal.in_words())
