"""`seqboard overlay`: the card faces and button labels for a kit, as a PDF."""

import argparse
from pathlib import Path

from seqboard_base.artwork import overlay
from seqboard_base.artwork.overlay import MAX_PITCH, MIN_PITCH
from seqboard_base.errors import Failure
from seqboard_base.output_files import write_whole


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--pitch",
        type=_pitch,
        required=True,
        help=f"from one LED's centre to the next, {MIN_PITCH} to {MAX_PITCH} mm:"
        " 16.7, 2.5cm, 1in, or a strip's 60/m",
    )
    parser.add_argument(
        "--paper", type=str.lower, choices=overlay.PAPERS, default="a4", help="default: a4"
    )
    parser.add_argument(
        "-o", "--output", type=Path, metavar="FILE", help="default: overlay-PITCH-PAPER.pdf"
    )
    parser.add_argument("--force", action="store_true", help="replace FILE if it exists")


def run(arguments: argparse.Namespace) -> None:
    name = f"overlay-{arguments.pitch:.4g}mm-{arguments.paper}.pdf"
    file = arguments.output or Path(name)
    if file.is_dir():
        file /= name
    if file.exists() and not arguments.force:
        raise Failure(f"{file} already exists. Add --force to replace it.")
    write_whole(file, overlay.make_pdf(arguments.pitch, arguments.paper))
    print(f"Wrote {file}. Print it at 100% (actual size), then measure its ruler.")


def _pitch(text: str) -> float:
    try:
        return overlay.read_pitch(text)
    except Failure as failure:
        raise argparse.ArgumentTypeError(str(failure)) from None
