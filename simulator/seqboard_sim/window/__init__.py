"""The board as a picture, and the window around it."""

import importlib
import os
from importlib.util import find_spec

from seqboard_base.errors import Failure

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # standard output carries only JSON

# Both install themselves as `pygame`, and removing one takes files of the other with it.
if not (find_spec("pygame") and getattr(importlib.import_module("pygame"), "IS_CE", False)):
    raise Failure(
        "seqboard needs pygame-ce, and classic pygame has taken its place or it is missing."
        " Run: pip uninstall -y pygame pygame-ce, and then: pip install pygame-ce"
    )
