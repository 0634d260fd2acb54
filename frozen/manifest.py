"""Freezes the firmware into MicroPython for any RP2040 board. See docs/frozen-image.md.

    make -C ports/rp2 BOARD=RPI_PICO_W FROZEN_MANIFEST=/path/to/seqboard/frozen/manifest.py

MicroPython's build runs this file in its folder, and provides `include`, `freeze` and `options`.
"""

import atexit
import os
import runpy
import shutil
import tempfile

# A manifest that includes this one, and has the board's modules already, passes board=False.
options.defaults(board=True, firmware="../firmware")  # noqa: F821

if options.board:  # noqa: F821
    # MicroPython's own default. A Pico W's brings its network modules.
    try:
        include("$(BOARD_DIR)/manifest.py")  # noqa: F821
    except Exception as error:
        if not isinstance(error.__context__, FileNotFoundError):
            raise
        include("$(PORT_DIR)/boards/manifest.py")  # noqa: F821

folder = tempfile.mkdtemp(prefix="seqboard-frozen-")
atexit.register(shutil.rmtree, folder)
lay_out = runpy.run_path(os.path.abspath("layout.py"))["lay_out"]
freeze(folder, lay_out(options.firmware, folder))  # noqa: F821
