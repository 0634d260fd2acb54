"""What the tools, the simulator and the hardware's generators share. It imports none of them.

Importing this package also makes the firmware's pure modules importable.
"""

import sys

from seqboard_base import assets, firmware_path

firmware_path.make_importable()
sys.modules["seqboard_fw.common.assets"] = assets
