"""`python -m generator TASK`, as hardware.mk runs it."""

import argparse
import sys
from pathlib import Path

from generator import fab, pictures, project, touch_model
from seqboard_base.errors import Failure


def main() -> None:
    parser = argparse.ArgumentParser(prog="generator", description="The KiCad project's scripts.")
    tasks = parser.add_subparsers(dest="task", required=True)
    tasks.add_parser("build", help="rewrite the KiCad project")
    tasks.add_parser("check", help="compare it with the scripts, then run ERC and DRC")
    tasks.add_parser("touch", help="print the tables of the touch calculation")
    for name, purpose in (
        ("fab", "export the files to order the pcb with"),
        ("coupon", "generate and check the coupon, and export the files to order it with"),
        ("pictures", "redraw the docs' pictures"),
    ):
        tasks.add_parser(name, help=purpose).add_argument("folder", type=Path)
    arguments = parser.parse_args()
    match arguments.task:
        case "build":
            project.build(project.HOME)
        case "check":
            project.require_fresh(project.HOME)
            project.require_clean(project.HOME)
            print("The KiCad files match their scripts. ERC, DRC and parity find nothing.")
        case "touch":
            print(*touch_model.tables(project.HOME), sep="\n\n")
        case "fab":
            project.require_clean(project.HOME)
            fab.export(project.HOME, arguments.folder)
            _finish_order(project.HOME, arguments.folder)
        case "coupon":
            _finish_order(fab.export_coupon(arguments.folder), arguments.folder)
        case "pictures":
            pictures.draw(project.HOME, arguments.folder)


def _finish_order(source: Path, folder: Path) -> None:
    fab.render(source, folder / "front.png", folder / "back.png")
    print(f"Wrote {folder}. Before you pay, go through the checks in docs/ordering.md.")


try:
    main()
except Failure as failure:
    sys.exit(f"generator: {failure}")
