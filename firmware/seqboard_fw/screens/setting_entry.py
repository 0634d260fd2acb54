"""A menu's entry that steps through the values of one setting."""

from seqboard_fw.session.setting_rules import step_setting
from seqboard_fw.session.settings import Settings
from seqboard_fw.ui.menu import Entry

_NOT_IN_WORDS = ("brightness", "rotation", "colour_order")


def setting_entry(settings: Settings, key: str) -> Entry:
    label = "settings." + key
    value = settings[key] if key in _NOT_IN_WORDS else label + "." + settings[key]
    return Entry(label, None, value, lambda step: step_setting(settings, key, step))
