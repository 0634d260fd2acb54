"""Checks and reads a MicroPython image, for the emulator and for a Pico's BOOTSEL drive."""

import io
import re
import struct
from collections.abc import Iterator
from pathlib import Path

from seqboard_base.errors import Failure

BLOCK_BYTES = 512
FLASH_START = 0x1000_0000
FLASH_BYTES = 2 * 1024 * 1024
FILE_SYSTEM_BYTES = 352 * 4096  # what a stock MicroPython keeps of it for files
# A block carries 256 bytes of flash.
LARGEST_FILE = 2 * FLASH_BYTES

_BLOCK = struct.Struct("<8I476xI")
_MAGIC = (0x0A324655, 0x9E5D5157, 0x0AB16F30)
_RP2040_FAMILY = 0xE48BFF56
_RP2350_FAMILIES = range(0xE48BFF57, 0xE48BFF5C)
_PAYLOAD_START, _LARGEST_PAYLOAD = 32, 476
_FROZEN_MARK = rb"<seqboard image ([\w.+-]+)>"  # from firmware/frozen/layout.py
# MicroPython describes its file system for picotool: a type, a tag, a name's address, the start.
_FILE_SYSTEM_RECORD = rb"(?s)\x07\x00MP...\x10(\x00..\x10)"
HOW_TO_GET = "Get the Pico's .uf2 from https://micropython.org/download/RPI_PICO/"


def check(path: Path) -> None:
    """Raises Failure unless `path` is a whole UF2 file for a Pico's flash."""
    fault = _fault(path)
    if fault:
        raise Failure(f"{path} {fault}. {HOW_TO_GET}")
    if excess := _bytes_in_file_system(path.read_bytes()):
        raise Failure(
            f"{path} is {excess} bytes too large, and would overwrite the board's files."
            " Build it with fewer modules frozen in"
        )


def contents(image: bytes) -> bytes:
    """What a checked image puts in flash, in the order of its blocks."""
    return b"".join(image[payload] for payload in _payloads(image))


def frozen_version(image: bytes) -> str | None:
    """That of the firmware which is frozen into a checked image. Plain MicroPython has none."""
    found = re.search(_FROZEN_MARK, contents(image))
    return found[1].decode() if found else None


def replaced(image: bytes, texts: dict[bytes, bytes]) -> bytes:
    """Each text gives way to one as long, even where it spans two blocks."""
    flash = contents(image)
    for old, new in texts.items():
        flash = flash.replace(old, new)
    changed, rest = bytearray(image), io.BytesIO(flash)
    for payload in _payloads(image):
        changed[payload] = rest.read(payload.stop - payload.start)
    return bytes(changed)


def _payloads(image: bytes) -> Iterator[slice]:
    for start in range(0, len(image) - BLOCK_BYTES + 1, BLOCK_BYTES):
        size = _BLOCK.unpack_from(image, start)[4]
        yield slice(start + _PAYLOAD_START, start + _PAYLOAD_START + min(size, _LARGEST_PAYLOAD))


def _bytes_in_file_system(image: bytes) -> int:
    """MicroPython's build does not notice when frozen code grows into it."""
    flash = contents(image)
    record = re.search(_FILE_SYSTEM_RECORD, flash) if re.search(_FROZEN_MARK, flash) else None
    room = int.from_bytes(record[1], "little") - FLASH_START if record else len(flash)
    return max(0, len(flash) - room)


def _fault(path: Path) -> str | None:
    if not path.is_file():
        return "is not a file" if path.exists() else "does not exist"
    if path.stat().st_size > LARGEST_FILE:
        return "is too large for a Pico"
    image = path.read_bytes()
    blocks = list(_BLOCK.iter_unpack(image[: len(image) // BLOCK_BYTES * BLOCK_BYTES]))
    if not blocks:
        return "is not a UF2 file"
    for first, second, _flags, address, size, _number, count, family, last in blocks:
        if (first, second, last) != _MAGIC:
            return "is not a UF2 file"
        if family in _RP2350_FAMILIES:
            return "is for a Pico 2, which seqboard does not run on"
        if family != _RP2040_FAMILY or not 0 <= address - FLASH_START <= FLASH_BYTES - size:
            return "is not built for the RP2040's flash"
        if count > len(blocks):
            return "is cut short"
    return None
