"""Source that mpremote installed from another version, and that may have been edited since.

Flashing keeps such files as `.bak`, but a whole firmware of them leaves no room for the new one.
"""

import dataclasses
import io
import zipfile

from seqboard.device.board_files import BoardFiles
from seqboard.files import user_data
from seqboard.install.firmware_files import PACKAGE, Plan

MOST_KEPT_ON_BOARD = 10


def is_too_much_for_the_board(plan: Plan) -> bool:
    return len(_differing(plan)) > MOST_KEPT_ON_BOARD


def move_to_this_computer(board: BoardFiles, plan: Plan) -> Plan:
    """Saves them in a ZIP file. The plan that it returns takes them off the board."""
    paths, packed = _differing(plan), io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for path in paths:
            archive.writestr(zipfile.ZipInfo(path), board.read(path), zipfile.ZIP_DEFLATED)
    kept = user_data.keep_replaced(packed.getvalue())
    print(f"Keeping the board's {len(paths)} differing firmware files in {kept}")
    others = {path: new_path for path, new_path in plan.set_aside.items() if path not in paths}
    return dataclasses.replace(plan, set_aside=others, remove=[*plan.remove, *paths])


def _differing(plan: Plan) -> list[str]:
    return sorted(path for path in plan.set_aside if path.startswith(PACKAGE))
