"""Lights the LEDs one by one, and works out a grid's wiring from what its builder sees."""

import itertools
import time
from contextlib import suppress

from seqboard.device.protocol_link import Link
from seqboard_base.errors import Failure
from seqboard_fw.common.errors import Refusal
from seqboard_fw.hardware.drivers.led_order import layout
from seqboard_fw.sequence.cards import CELL_COUNT
from seqboard_fw.sequence.read_notation import read_cell

STEP_SECONDS = 0.08
# The start of the chain and the start of its second line tell every wiring apart.
_TELLING_LEDS = (1, 11)
_COLOURS = {word: name[0] for name in ("red", "green", "blue", "white") for word in (name, name[0])}


def walk(board: Link) -> None:
    try:
        print("Lighting the LEDs in the order of the chain. Watch for one that stays dark.")
        for led in range(1, CELL_COUNT + 1):
            board.ask(f"light {led}")
            time.sleep(STEP_SECONDS)
        print("Now four questions; Enter alone stops. a1 is the top left cell, j1 the top right.")
        with suppress(EOFError):
            _find_wiring(board)
    finally:
        with suppress(Failure):
            board.ask("light off")


def wiring_for(cells: list[int], settings: dict[str, str]) -> dict[str, str]:
    """The settings under which `_TELLING_LEDS`, as lit under `settings`, are at these cells."""
    try:
        used = sorted(layout(settings)[0])
    except ValueError:
        raise Failure("the board's LED settings make no sense. Run `seqboard flash`") from None
    for mirror, order, rotation in itertools.product(
        ("off", "on"), ("serpentine", "rows"), ("0", "90", "180", "270")
    ):
        wiring = {"led_order": order, "rotation": rotation, "mirror": mirror}
        positions, _ = layout(settings | wiring)
        if [positions[cell] for cell in cells] == [used[led - 1] for led in _TELLING_LEDS]:
            return wiring
    raise Failure(
        "no wiring fits those cells. The chain must start in a corner and run in lines of ten;"
        " check that, then run `seqboard doctor --leds` again.\n"
        "If the light changed colour as it went, first set colour_order=grbw for RGBW LEDs, or"
        " colour_order=grb for others. For a 16x16 panel, set led_panel=16x16"
    )


def order_for(order: str, seen: dict[str, str]) -> str:
    """The LEDs' own order, given what was `seen` for some colours that were sent in `order`."""
    others = iter(colour for colour in order if colour not in seen.values())
    return "".join(seen.get(sent) or next(others) for sent in order)


def _find_wiring(board: Link) -> None:
    settings = board.ask("config")["settings"]
    wanted = wiring_for([_ask_cell(board, led) for led in _TELLING_LEDS], settings)
    wanted["colour_order"] = order_for(settings["colour_order"], _ask_colours(board, settings))
    if changes := [f"{key}={value}" for key, value in wanted.items() if settings[key] != value]:
        print(f"To match this grid, run: seqboard config {' '.join(changes)}")
    else:
        print("The settings match this grid.")


def _ask_colours(board: Link, settings: dict[str, str]) -> dict[str, str]:
    colours = {
        word: colour for word, colour in _COLOURS.items() if colour in settings["colour_order"]
    }
    last = "blue or white" if "white" in colours else "blue"
    while (red := colours.get(_answer(f"Is it red or green, or {last}? "))) is None:
        print(
            f"Type red, green or {last}. Only RGBW LEDs show white: set colour_order=grbw for them."
        )
    with suppress(EOFError):
        board.ask(f"light {_TELLING_LEDS[-1]} blue")
        if (blue := colours.get(_answer("And which colour is it now? "))) and blue != red:
            return {"r": red, "b": blue}
    return {"r": red}


def _ask_cell(board: Link, led: int) -> int:
    while True:
        board.ask(f"light {led}")
        try:
            return read_cell(_answer(f"LED {led} is lit. Which cell is it in? ").replace(" ", ""))
        except Refusal:
            print("Type a column from a to j and a row from 1 to 10, such as j2.")


def _answer(question: str) -> str:
    if answer := input(question).strip().lower():
        return answer
    raise EOFError
