"""`seqboard coupon`: leads a builder through the coupon's test, and works out the thresholds."""

import argparse
from contextlib import suppress

from seqboard.device import ports
from seqboard.device.protocol_link import Link, open_link
from seqboard_base.errors import Failure
from seqboard_fw.hardware.coupon import FAR_PAD, LED_OF_PAD, NEAR_PAD

_READINGS = 10
_LEAST_RATIO = 1.5  # of a finger's signal to what must not count as one
_LEAST_FINGER = 8  # a weaker signal is no touch at all
_HIGHEST_THRESHOLD = 255


def add_arguments(parser: argparse.ArgumentParser) -> None:
    ports.add_port_argument(parser)


def run(arguments: argparse.Namespace) -> None:
    with open_link(arguments.port) as board:
        if board.ask("info")["build"] == "pcb":
            raise Failure("this is the pcb, not a coupon. Check it with `seqboard doctor`")
        try:
            _check_chain(board)
            board.ask("coupon colours")
            input("The cells now show each colour in turn. Compare the styles, then press Enter. ")
            _find_thresholds(board)
        except EOFError:
            raise Failure("the test needs your answers. Run it in a terminal") from None
        finally:
            with suppress(Failure):
                board.ask("coupon off")


def _check_chain(board: Link) -> None:
    board.ask("coupon chain")
    counts = [str(count) for count in range(len(LED_OF_PAD) + 1)]
    while (
        answer := input("Red spreads from cell 1. How many cells light? ").strip()
    ) not in counts:
        print("Type a number from 0 to 9.")
    lit = int(answer)
    if lit == 0:
        raise Failure(
            "no LED lights. Unplug the coupon, and hold its LEDs, U2 and U3 against pin1.pdf:"
            " they may be turned round. Then check the wires to VBUS, GP16 and GP17"
        )
    if lit < len(LED_OF_PAD):
        last, dark = (LED_OF_PAD.index(place) + 1 for place in (lit - 1, lit))
        raise Failure(f"the chain breaks between cells {last} and {dark}. Check both LEDs' joints")
    print("The LEDs are the right way round.")


def _find_thresholds(board: Link) -> None:
    board.ask("coupon touch")
    idle = _read(board, "Keep your hands away")
    hand = _read(board, f"Hold a flat hand 5 mm above cell {NEAR_PAD + 1}")
    finger = _read(board, f"Rest a little finger lightly on the LED of cell {FAR_PAD + 1}")
    noise = max(abs(signal) for reading in idle for signal in reading)
    hovering = max(reading[NEAR_PAD] for reading in hand)
    touching = min(reading[FAR_PAD] for reading in finger)
    print(f"Noise {noise}; a hand over column a {hovering}; a finger in column j {touching}.")
    unwanted = max(noise, hovering)
    if touching < max(_LEAST_FINGER, _LEAST_RATIO * unwanted):
        raise Failure(
            "no threshold tells that finger from the rest. Try again with a thinner film,"
            " stuck down without air, or on another supply"
        )
    touch = min((unwanted + touching) // 2, _HIGHEST_THRESHOLD)
    release = min(max(touch // 2, noise + 1), touch - 1)
    print(f"On the pcb, run: seqboard config touch_threshold={touch} release_threshold={release}")


def _read(board: Link, instruction: str) -> list[list[int]]:
    """Several readings of every pad."""
    input(f"{instruction}, and press Enter. ")
    readings = [board.ask("pads")["signals"][-1] for _ in range(_READINGS)]
    if None in readings:
        raise Failure(
            "the touch chip does not answer. Hold U1100 and U1 against pin1.pdf,"
            " and check the wires to GP26 and GP27"
        )
    return readings
