"""The one hook for work that takes longer than a step of the loop, such as a save or `go`."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_hook: "Callable[[], None] | None" = None


def between_slices() -> None:
    """Call this every few milliseconds, and the pads and the lights stay alive meanwhile."""
    if _hook:
        _hook()


def set_hook(hook: "Callable[[], None]") -> None:
    global _hook
    _hook = hook
