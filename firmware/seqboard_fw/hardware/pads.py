"""How sensitive each pad is, and the thresholds that follow. See docs/touch.md."""

from micropython import const

# The pcb's pads with their tracks, in tenths of a picofarad, from docs/circuit-review.md.
COLUMN_LOADS = (195, 215, 236, 256, 277, 298, 320, 341, 363, 385)
BUTTON_LOADS = (128, 201, 216, 164, 154, 180, 194, 236, 251, 266)

# The settings' defaults. On the pcb they stand for a threshold that suits each pad.
USUAL_TOUCH = const(12)
USUAL_RELEASE = const(6)

_TUNED_READING = const(724)
_TOUCH = const(10)  # 1 pF: a light touch adds 1.45, and a hand 5 mm above 0.68
_DULLEST = const(14)  # under half of what a light touch adds to a button
_MENU_BUTTONS = const(7)  # the arrows, OK, BACK and MENU


def _signal(load: int, added: int) -> int:
    return _TUNED_READING * added // (load + added)


def thresholds(touch: int, release: int, is_pcb: bool, is_buttons: bool) -> bytearray:
    """For one chip, given the settings: each pad's touch threshold, then its release threshold."""
    pairs = bytearray()
    for pad, load in enumerate(BUTTON_LOADS if is_buttons else COLUMN_LOADS):
        pad_touch, pad_release = touch, release
        if is_pcb and touch == USUAL_TOUCH:
            pad_touch = _signal(load, _TOUCH)
            pad_release = pad_touch // 2 if release == USUAL_RELEASE else release
        elif is_pcb and is_buttons and pad < _MENU_BUTTONS:  # they lead back to the setting
            pad_touch = min(touch, _signal(load, _DULLEST))
            pad_release = release if release < pad_touch else pad_touch // 2
        pairs.append(pad_touch)
        pairs.append(pad_release)
    return pairs
