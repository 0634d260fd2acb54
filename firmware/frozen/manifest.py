"""Freezes the firmware into MicroPython for an RP2040 board. See docs/frozen-image.md.

    make -C ports/rp2 BOARD=RPI_PICO_W FROZEN_MANIFEST=/path/to/firmware/frozen/manifest.py

MicroPython's build runs this file in its folder, and provides `freeze` and `options`.
"""

# ruff: noqa: F821

import atexit
import os
import shutil
import subprocess
import tempfile

# A manifest that includes this one may pass others.
options.defaults(firmware="..", port_modules=True)

# They mount the file system. The board's other modules, such as asyncio, would not leave us room.
if options.port_modules:
    freeze("$(PORT_DIR)/modules")

# The build's own Python has none of our tools.
python = os.path.abspath("../../.venv/bin/python")
if not os.path.exists(python):
    raise SystemExit("seqboard: run `make .venv/installed` in the checkout first")

folder = tempfile.mkdtemp(prefix="seqboard-frozen-")
atexit.register(shutil.rmtree, folder)
subprocess.run([python, "layout.py", options.firmware, folder], check=True)
freeze(folder, opt=0)  # which keeps the line numbers
