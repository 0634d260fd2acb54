"""Tells a translator which sentences will be shown in English, and why."""

import sys
from pathlib import Path

from seqboard_base import catalogues


def warn_of_catalogues(firmware: Path) -> None:
    for problem in catalogues.build_folder(firmware).problems:
        on_pc = problem._replace(file=str(firmware / problem.file))
        print(f"seqboard: warning: {on_pc}", file=sys.stderr)
