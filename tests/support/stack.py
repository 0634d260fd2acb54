"""Estimates how much of a Pico's stack the simulated firmware would take."""

import inspect
import sys
from contextlib import contextmanager

# In bytes, by `micropython.stack_use()` on the emulated Pico. A call takes 200 to 256.
PICO_LIMIT = 7936
CALL, GENERATOR, THROUGH_C, IMPORT = 248, 272, 368, 600
CALLED_THROUGH_C = ("__init__", "__getitem__", "<lambda>", "thinker", "routes", "side_names")


def _cost(code):
    if "seqboard_fw" not in code.co_filename and not code.co_filename.endswith("/main.py"):
        return 0
    if code.co_name == "<module>":
        return IMPORT
    is_class_body = not code.co_flags & inspect.CO_OPTIMIZED
    if is_class_body or code.co_name in CALLED_THROUGH_C:
        return THROUGH_C
    return GENERATOR if code.co_flags & inspect.CO_GENERATOR else CALL


@contextmanager
def deepest_calls():
    """Gives a dictionary of the deepest `call` and `import`, each as bytes and function names."""
    found, depths, costs = {"call": (0, []), "import": (0, [])}, {}, {}

    def watch(frame, event, _):
        if event != "call":
            return
        code = frame.f_code
        if code not in costs:
            costs[code] = _cost(code)
        depth = depths[id(frame)] = depths.get(id(frame.f_back), 0) + costs[code]
        kind = "import" if costs[code] == IMPORT else "call"
        if depth > found[kind][0]:
            names = []
            while frame:
                names += [frame.f_code.co_qualname] * bool(_cost(frame.f_code))
                frame = frame.f_back
            found[kind] = (depth, names[::-1])

    sys.setprofile(watch)
    try:
        yield found
    finally:
        sys.setprofile(None)
