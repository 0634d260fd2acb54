"""Replies as JSON with sorted keys. MicroPython's dictionaries keep no order of their own."""

import json

from micropython import const

from seqboard_fw.common.long_work import between_slices

TYPE_CHECKING = False
if TYPE_CHECKING:
    Reply = dict[str, object]

_ITEMS_A_PART = const(20)


def json_parts(value: object, parts: list[str]) -> list[str]:
    """Adds the value to `parts`, in short ones that the port can send one by one."""
    between_slices()
    if isinstance(value, list) and len(value) > _ITEMS_A_PART:
        for start in range(0, len(value), _ITEMS_A_PART):
            parts.append(", " if start else "[")
            parts.append(json.dumps(value[start : start + _ITEMS_A_PART])[1:-1])
        parts.append("]")
        return parts
    if not isinstance(value, dict) or not value:
        parts.append(json.dumps(value))
        return parts
    for index, key in enumerate(sorted(value)):
        parts.append((", " if index else "{") + f'"{key}": ')
        json_parts(value[key], parts)
    parts.append("}")
    return parts
