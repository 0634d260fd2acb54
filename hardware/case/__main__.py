"""`python -m case FOLDER`, as `make case` runs it."""

import argparse
import sys
from pathlib import Path

from manifold3d import Manifold

from case import export, kit, picture, tray
from case.solids import Case
from seqboard_base.artwork.overlay import read_pitch
from seqboard_base.errors import Failure

_PLASTIC, _PLYWOOD, _OPAL = (120, 160, 215), (226, 190, 138), (236, 240, 244)


def main() -> None:
    parser = argparse.ArgumentParser(prog="case", description="Generates both builds' cases.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--pitch", default="30/m", help="the kit's: 16.7, 1in or 30/m (default)")
    parser.add_argument("--pictures-only", action="store_true")
    arguments = parser.parse_args()
    folder, pitch = arguments.folder, read_pitch(arguments.pitch)
    for_pcb, for_kit = tray.case(), kit.case(pitch)
    if not arguments.pictures_only:
        export.write(for_pcb, folder / "pcb")
        export.write_sheet(tray.plate(), folder / "pcb" / "plate.dxf")
        export.write(for_kit, folder / "kit")
    picture.draw({_PLASTIC: _apart(for_pcb, 0.14)}, folder / "case-pcb.png")
    base, diffuser, lid = (for_kit.cut[name].solid for name in ("base", "diffuser", "lid"))
    sheets = {
        _PLYWOOD: [base.translate((0, 0, -12)), lid.translate((0, 0, 70))],
        _OPAL: [diffuser.translate((0, 0, 7 * pitch))],
    }
    picture.draw({_PLASTIC: _apart(for_kit, 0.03), **sheets}, folder / "case-kit.png")
    print(f"Wrote {folder}. The kit's case is for LEDs {pitch:.4g} mm apart.")


def _apart(case: Case, share: float) -> list[Manifold]:
    """The printed parts, each moved out by a share of its distance from the plan's origin."""
    parts = []
    for part in case.printed.values():
        left, front, _, right, back, _ = part.bounding_box()
        parts.append(part.translate((share * (left + right) / 2, share * (front + back) / 2, 0)))
    return parts


try:
    main()
except (Failure, OSError) as failure:
    sys.exit(f"case: {failure}")
