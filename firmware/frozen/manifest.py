"""Freezes the firmware into MicroPython for an RP2040 board. See docs/frozen-image.md.

    make -C ports/rp2 BOARD=RPI_PICO_W FROZEN_MANIFEST=/path/to/firmware/frozen/manifest.py

MicroPython's build runs this file in its folder, and provides `freeze` and `options`.
"""

# ruff: noqa: F821

import atexit
import os
import runpy
import shutil
import tempfile

# A manifest that includes this one may pass others. Line numbers may not fit a Pico's flash.
options.defaults(firmware="..", port_modules=True, line_numbers=False)

# They mount the file system. The board's other modules, such as asyncio, would not leave us room.
if options.port_modules:
    freeze("$(PORT_DIR)/modules")

folder = tempfile.mkdtemp(prefix="seqboard-frozen-")
atexit.register(shutil.rmtree, folder)
lay_out = runpy.run_path(os.path.abspath("layout.py"))["lay_out"]
freeze(folder, lay_out(options.firmware, folder), opt=0 if options.line_numbers else 3)
