"""Puts the firmware's folder in the wheel a second time, whole, as the files to flash."""

from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class FirmwareFolder(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version != "editable":  # which uses the checkout's
            build_data["force_include"]["firmware"] = "seqboard_base/firmware"
