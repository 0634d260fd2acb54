"""`seqboard doctor`: checks a board, and helps its builder with the LEDs and the pads."""

import argparse
import textwrap

from seqboard.device import findings, led_walk, ports, touch_readings, tracebacks
from seqboard.device.protocol_link import Link, NotRunning, Reply, open_link
from seqboard.device.raw_repl import connect
from seqboard.install import frozen_image
from seqboard_base.errors import Failure
from seqboard_fw.common.version import VERSION
from seqboard_fw.hardware import pins
from seqboard_fw.hardware.description import in_force
from seqboard_fw.storage.paths import CRASH_NOTE

_READ_FILE = """\
def read(path):
    try:
        with open(path, "rb") as file:
            return file.read(2000)
    except OSError:
        return None
"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    checks = parser.add_mutually_exclusive_group()
    checks.add_argument(
        "--leds", action="store_true", help="light each LED in turn, and find the grid's wiring"
    )
    checks.add_argument(
        "--touch", action="store_true", help="show each pad's signal against the thresholds"
    )
    ports.add_port_argument(parser)


def run(arguments: argparse.Namespace) -> None:
    try:
        with open_link(arguments.port) as board:
            if arguments.leds:
                led_walk.walk(board)
            elif arguments.touch:
                touch_readings.show(board)
            elif faults := _report(board, board.ask("info")):
                raise Failure("\n".join(faults))
    except NotRunning as stopped:
        raise _why_not_running(arguments.port, stopped.traceback) from None


def _report(board: Link, info: Reply) -> list[str]:
    """Returns the faults."""
    parts, firmware = info["parts"], info["firmware"]
    silent = sorted((name for name in parts if not parts[name]), key=lambda name: (len(name), name))
    other = "" if firmware == VERSION else f" (`seqboard flash` would install {VERSION})"
    _line("Firmware", f"seqboard {firmware}, {info['build']} build{other}")
    _line("MicroPython", info["micropython"])
    _show_image(frozen_image.from_answer(info["image"]), firmware)
    _line("Free memory", f"{info['free'] // 1024} KB")
    _line("Chips", f"{len(parts) - len(silent)} of {len(parts)} answer")
    suggested = _report_buses(board, info)
    _line("Saving", "works" if info["saving"] else "FAILS")
    _line("Set aside", ", ".join(f"/data/{name}" for name in info["set_aside"]) or "nothing")
    _line("Restarts", f"{info['restarts']} in a row before this start, by a crash or a hang")
    _show_crash(info["crash"])
    if suggested:
        print(f"If the wiring is as you meant it, run: seqboard config {suggested}")
    faults = []
    if "multiplexer" in silent:  # the rows are behind it
        silent = [name for name in silent if not name.startswith("row")]
    if silent:
        faults.append(f"no answer from: {', '.join(silent)}. Check power, SDA and SCL there")
    if "multiplexer" in silent:
        faults.append("If this board is no pcb, something holds GP15 low: set build=kit")
    if "buttons" in silent and info["build"] == "kit" and "buttons" not in suggested:
        faults.append("For push buttons in place of an MPR121, set buttons=push and button_pins")
    if not info["saving"]:
        faults.append("games are not being saved. Make room with `mpremote ls` and `mpremote rm`")
    return faults


def _show_image(image: frozen_image.Image | None, firmware: str) -> None:
    _line("Runs from", frozen_image.what_runs(image))
    if advice := frozen_image.advice(image, firmware):
        _line("", advice)


def _report_buses(board: Link, info: Reply) -> str:
    """Returns the settings that would fit what is there."""
    survey, settings = board.ask("buses"), board.ask("config")["settings"]
    is_pcb = info["build"] == "pcb"
    wired = in_force(settings | {"build": "pcb" if is_pcb else "kit"}, is_pcb)
    own = [f"{key}={settings[key]}" for key in pins.KIT if settings[key] != pins.KIT[key]]
    ignored = [key for key in pins.KIT if key != "build" and settings[key] != wired[key]]
    _line("Parts", " ".join(own) or f"as on the {info['build']}")
    if ignored:
        _line("", f"a pcb ignores {', '.join(ignored)}")
    for number, line in enumerate(findings.bus_lines(survey)):
        _line("" if number else "I2C", line)
    for level in ("low", "high"):
        if held := [f"GP{pin}" for pin in survey[level] if not (is_pcb and pin == pins.PCB_STRAP)]:
            _line(f"Held {level}", ", ".join(held))
    suggested = findings.suggestions(survey, wired, is_pcb)
    return " ".join(f"{key}={value}" for key, value in suggested.items())


def _why_not_running(port: str | None, at_start: str) -> Failure:
    with connect(port) as connection:
        _line("MicroPython", connection.runtime().release)
        connection.run(_READ_FILE)
        main, crash = (
            connection.call("read", path, shape=bytes | None) for path in ("/main.py", CRASH_NOTE)
        )
        image = frozen_image.on_board(connection)
        if at_start:
            is_frozen = image is not None and not image.is_hidden
            at_start = tracebacks.in_source_terms(connection, at_start, is_frozen)
    is_ours = b"seqboard" in (main or b"")
    if image is None and not is_ours:
        return Failure("this Pico has no seqboard firmware. Run `seqboard flash`")
    if image and image.has_main and not is_ours:
        return Failure(
            f"the board's own /main.py runs in place of the image's seqboard {image.version}."
            f" To keep it as main.py.bak and run the image: {frozen_image.USE_IMAGE}"
        )
    if image:
        _show_image(image, image.version)
    _show_crash(crash and crash.decode(errors="replace"))
    if at_start:
        _line("Starting", "FAILS")
        _show_traceback(at_start)
        return Failure(
            "the firmware does not start. If you have edited it, mend that. Then flash it again"
        )
    return Failure(
        "the firmware was not running, and has been restarted. Run `seqboard doctor` again;"
        " if it says the same, run `seqboard flash`"
    )


def _show_crash(traceback: str | None) -> None:
    _line("Last crash", f"kept in {CRASH_NOTE}" if traceback else "none")
    if traceback:
        _show_traceback(traceback)


def _show_traceback(traceback: str) -> None:
    shown = "".join(each for each in traceback if each.isprintable() or each == "\n")
    print(textwrap.indent(shown.rstrip(), "    "))


def _line(label: str, text: str) -> None:
    print(f"{label:13}{text}")
