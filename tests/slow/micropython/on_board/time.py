"""A clock that moves only when the firmware sleeps, and wraps two seconds after the start."""

from utime import ticks_add, ticks_diff  # noqa: F401

_now = ticks_add(0, -2000)


def ticks_ms():
    return _now


def sleep_ms(milliseconds):
    global _now
    _now = ticks_add(_now, milliseconds)


def sleep_us(microseconds):
    sleep_ms(microseconds // 1000)
