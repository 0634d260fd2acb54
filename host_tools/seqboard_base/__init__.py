"""What the tools, the simulator and the hardware's generators share. It imports none of them.

Importing this package also makes the firmware's pure modules importable.
"""

from seqboard_base import firmware_path

firmware_path.make_importable()
