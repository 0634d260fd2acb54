"""`seqboard config`: reads and changes a board's settings."""

import argparse
import os

from seqboard.device import ports
from seqboard.device.protocol_link import Refused, open_link
from seqboard.files import parts_file
from seqboard_base.errors import Failure
from seqboard_fw.common.words import quoted


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "words",
        nargs="*",
        metavar="KEY=VALUE",
        help="settings to change, all or none. KEY alone shows that setting",
    )
    parts_file.add_argument(parser, "a description of the board's parts, to replace the one it has")
    ports.add_port_argument(parser)


def run(arguments: argparse.Namespace) -> None:
    text = " ".join(arguments.words).replace("\N{NO-BREAK SPACE}", " ").lower()
    if arguments.parts is not None:
        if text:
            raise Failure("give either --parts or settings. The file can hold any setting")
        text = " ".join(f"{key}={value}" for key, value in parts_file.read(arguments.parts).items())
    is_change = "=" in text
    with open_link(arguments.port) as board:
        try:
            settings = board.ask(f"config {text if is_change else ''}")["settings"]
        except Refused as refusal:
            raise Failure(
                f"{parts_file.with_nearest_key(refusal)}."
                " Nothing was changed; `seqboard config` lists the settings"
            ) from None
        is_kept = not is_change or board.ask("info")["saving"]
    for key in (not is_change and text.split()) or settings:
        if key not in settings:
            hint = ". For a file, use --parts" if os.path.isfile(key) else ""
            known = ", ".join(settings)
            raise Failure(f"there is no setting {quoted(key)}. There are {known}{hint}")
        print(f"{key}={settings[key]}")
    if not is_kept:
        raise Failure("the board cannot save, so this lasts until power-off. Run `seqboard doctor`")
