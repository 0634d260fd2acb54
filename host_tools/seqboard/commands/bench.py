"""`seqboard bench`: the firmware's speed and memory against their budgets."""

import argparse
import json
import sys
from pathlib import Path

from rich.progress import MofNCompleteColumn, TimeElapsedColumn

from seqboard.bench import rows
from seqboard.bench.rows import Figure
from seqboard.bench.targets import Emulator, RealBoard, Target
from seqboard.commands.progress import progress_bar
from seqboard.simulation import emulation
from seqboard_base.errors import Failure
from seqboard_base.firmware_path import FIRMWARE
from seqboard_sim.whole_board import FirmwareError

STOCK, FROZEN = "stock", "frozen"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "rows", nargs="*", type=_row, metavar="ROW", help=f"{', '.join(rows.NAMES)} (default: all)"
    )
    parser.add_argument("--port", help="measure the flashed board on this port, not the emulator")
    emulation.add_uf2_argument(parser, ". A frozen image is measured beside the default")
    parser.add_argument("--route", choices=(STOCK, FROZEN), help="measure only this one")
    parser.add_argument(
        "--firmware", type=Path, metavar="DIR", help="put this folder on the emulated Pico"
    )
    parser.add_argument("--json", action="store_true", help="print one line of JSON a figure")


def run(arguments: argparse.Namespace) -> None:
    names = list(dict.fromkeys(arguments.rows or rows.NAMES))
    targets = _targets(arguments)
    if arguments.port and (left_out := [name for name in names if name in rows.ON_EMULATOR]):
        cause = f"a real board cannot give {', '.join(left_out)} without instruments on its wires"
        if arguments.rows:
            raise Failure(f"{cause}. Leave out --port to use the emulator")
        print(f"Left out: {cause}.", file=sys.stderr)
        names = [name for name in names if name not in left_out]
    for done, name in enumerate(names):
        with progress_bar(MofNCompleteColumn(), TimeElapsedColumn()) as progress:
            progress.add_task(name, total=len(names), completed=done)
            found = [(target, each) for target in targets for each in _measure(name, target)]
        order = [figure.name for _, figure in found]
        for target, figure in sorted(found, key=lambda pair: order.index(pair[1].name)):
            route = FROZEN if target.is_frozen else STOCK
            is_beside = order.count(figure.name) > 1
            if arguments.json:
                named = _frozen(figure, figure.name) if target.is_frozen else figure
                line = json.dumps({"row": name, "route": route, **named._asdict()})
            elif target.is_frozen:
                line = _line(_frozen(figure, "  the same" if is_beside else figure.name))
            else:
                line = _line(figure)
            print(line, flush=True)


def _frozen(figure: Figure, name: str) -> Figure:
    return figure._replace(name=f"{name}, frozen")


def _targets(arguments: argparse.Namespace) -> list[Target]:
    if arguments.port:
        if arguments.uf2 or arguments.firmware:
            raise Failure("--uf2 and --firmware are for the emulator. Leave them out, or --port")
        if arguments.route:
            raise Failure("a real board is measured as it runs. Leave out --route, or --port")
        return [RealBoard(arguments.port)]
    image = emulation.checked_image(arguments.uf2)
    firmware = arguments.firmware or FIRMWARE
    if not emulation.is_frozen(image):
        if arguments.route == FROZEN:
            raise Failure(f"{image} has no firmware frozen in. Give --uf2 what `make uf2` builds")
        return [Emulator(image, firmware)]
    if arguments.route == FROZEN:
        if arguments.firmware:
            raise Failure("--firmware is for the stock route: a frozen image brings its own")
        return [Emulator(image, None)]
    usual = emulation.usual_image()
    if usual and not emulation.is_frozen(emulation.checked_image(usual)):
        stock = Emulator(usual, firmware)
        return [stock] if arguments.route else [stock, Emulator(image, None)]
    cause = f"the stock route needs plain MicroPython too. {emulation.HOW_TO_GET}"
    if arguments.route or arguments.firmware:
        raise Failure(cause)
    print(f"Left out: {cause}.", file=sys.stderr)
    return [Emulator(image, None)]


def _measure(name: str, target: Target) -> list[Figure]:
    try:
        if isinstance(target, Emulator) and name in rows.ON_EMULATOR:
            return rows.ON_EMULATOR[name](target)
        return rows.ON_ANY_BOARD[name](target)
    except (FirmwareError, TimeoutError) as error:
        raise Failure(f"{name} could not be measured: {error}") from None


def _line(figure: Figure) -> str:
    value = f"{figure.value:.0f}" if figure.value >= 100 else f"{figure.value:.3g}"
    verdicts = [
        f"{'meets' if figure.meets(limit) else 'MISSES'} {kind} {limit:g}"
        for kind, limit in (("budget", figure.budget), ("goal", figure.goal))
        if limit is not None
    ]
    return f"{figure.name:54}{value:>6} {figure.unit:9}{', '.join(verdicts)}".rstrip()


def _row(text: str) -> str:
    if text.lower() not in rows.NAMES:
        raise argparse.ArgumentTypeError(f"the rows are {', '.join(rows.NAMES)}")
    return text.lower()
