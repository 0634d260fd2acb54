"""The one hook for work that takes longer than a step of the loop, such as a save or `go`."""

import micropython
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# Bytes of stack. From any deeper, reading the pads would leave too little for a radio's interrupt.
_DEEPEST = const(4000)

_hook: "Callable[[], None] | None" = None


def between_slices() -> None:
    """Call this every few milliseconds, and the pads and the lights stay alive meanwhile."""
    if _hook and micropython.stack_use() < _DEEPEST:
        _hook()


def set_hook(hook: "Callable[[], None]") -> None:
    global _hook
    _hook = hook
