"""The game in progress, on the grid. Painting allocates nothing."""

from seqboard_fw.screens.pictures import board_picture, turn_lights
from seqboard_fw.screens.table.state import TableState
from seqboard_fw.sequence import moves
from seqboard_fw.sequence.view import View
from seqboard_fw.ui import lights as ink
from seqboard_fw.ui.lights import Lights


def paint(state: TableState, lights: Lights) -> None:
    view, preview, thought = state.view, state.aim.preview, state.thought
    board_picture.paint_chips(view, lights)
    board_picture.paint_last_move(view, lights)
    for cell in state.aim.lit:
        was_lifted = lights.inks[cell] != ink.OFF
        lights.inks[cell] = (ink.FAINT_BREATHING if was_lifted else ink.FAINT) | ink.WHITE
    for cell in state.tips:
        lights.inks[cell] = ink.FAINT_BREATHING | ink.WHITE
    for cell in state.threats:
        lights.inks[cell] = ink.FLASHING | ink.AMBER
    if view.result is None:
        turn_lights.paint(view, state.is_alone, bool(state.aim.lit or state.tips), lights)
    if preview:
        looks_playable = preview.is_possible if state.is_secret else not preview.objection
        _paint_preview(view, lights, preview.cell, looks_playable)
    elif thought.is_acting and thought.move is not None and moves.has_cell(thought.move):
        _paint_preview(view, lights, moves.cell_of(thought.move), True)


def _paint_preview(view: View, lights: Lights, cell: int, is_playable: bool) -> None:
    if view.board.has_chip(cell):
        lights.inks[cell] = ink.FLASHING | view.board.holder(cell)
    else:
        lights.inks[cell] = ink.BLINKING | (view.side_to_move() if is_playable else ink.AMBER)
