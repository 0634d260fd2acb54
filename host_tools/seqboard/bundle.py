"""The firmware as files for a board: source, or compiled with mpy-cross.

`python -m seqboard.bundle` rewrites firmware/package.json, the list that plain mpremote installs.
"""

import ast
import json
import re
import shutil
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from pathlib import Path

from seqboard_base import assets, catalogues
from seqboard_base.errors import Failure
from seqboard_base.firmware_path import FIRMWARE
from seqboard_base.output_files import write_whole
from seqboard_fw.common.version import VERSION

# MicroPython starts this file only as source.
MAIN = "main.py"
# Games and settings.
DATA = "data"
# Its folder is what builds the frozen image, and no part of the firmware.
_MANIFEST = Path("frozen/manifest.py")
PACKAGE_JSON = "package.json"
# What main.py is while mpremote installs.
INSTALLING_MAIN = "main.py.installing"
_ARMV6M = 4


def sources(folder: str | Path = FIRMWARE) -> dict[str, bytes]:
    """Every module and asset by its path on the board, main.py last."""
    folder = Path(folder)
    if not (folder / MAIN).is_file():
        raise Failure(f"{folder} has no {MAIN}. Name the firmware's folder")
    paths = [path.relative_to(folder) for path in folder.rglob("*") if path.is_file()]
    left_out = {DATA, _MANIFEST.parent.name} if _MANIFEST in paths else {DATA}
    names = [
        path.as_posix()
        for path in paths
        if path.suffix == ".py" or is_asset(path.as_posix())
        if path.parts[0] not in left_out and not any(part.startswith(".") for part in path.parts)
    ]
    names.sort(key=lambda name: (name == MAIN, name))
    return {name: (folder / name).read_bytes() for name in names}


def is_asset(name: str) -> bool:
    """A file of the package that is not code, such as a language."""
    return name.startswith("seqboard_fw/") and name.rpartition(".")[2] in assets.ENDINGS


def has_compiler() -> bool:
    return _compiler() is not None


def check_syntax(modules: dict[str, bytes]) -> None:
    """What can be checked without mpy-cross."""
    for name, text in modules.items():
        if is_asset(name):
            continue
        try:
            ast.parse(text)
        except (SyntaxError, ValueError) as error:
            line = getattr(error, "lineno", None) or 1
            raise _mistake(f'File "{name}", line {line} SyntaxError: {error.args[0]}') from None


def can_load_compiled(mpy: int) -> bool:
    """Whether a board with this `sys.implementation._mpy` takes what `compiled` makes."""
    version, sub_version, architecture = mpy & 0xFF, mpy >> 8 & 3, mpy >> 10 & 0xF
    emitted = re.search(r"mpy v(\d+\.\d+)", _mpy_cross("--version"))
    return bool(emitted and emitted[1] == f"{version}.{sub_version}" and architecture == _ARMV6M)


def compiled(
    modules: dict[str, bytes], architecture: str = "armv6m", line_numbers: bool = True
) -> dict[str, bytes]:
    """The result of `sources`, with .mpy files in place of all modules but main.py.

    Without `line_numbers` the code takes less heap, and a traceback names only the functions.
    """
    modules = catalogues.for_a_board(modules)
    options = [f"-march={architecture}", "-O0" if line_numbers else "-O3"]
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor() as pool:
        return dict(pool.map(partial(_compile, scratch, options), modules, modules.values()))


def _compile(scratch: str, options: list[str], name: str, text: bytes) -> tuple[str, bytes]:
    if is_asset(name):
        return name, text
    source = Path(scratch, name)
    source.parent.mkdir(parents=True, exist_ok=True)
    source.write_bytes(text if name == MAIN else _without_typing(text))
    # main.py is compiled too, to find a mistake in it before the board is touched.
    _mpy_cross(*options, "-s", _traceback_name(name), name, folder=scratch)
    kept = name if name == MAIN else twin(name)
    return kept, Path(scratch, kept).read_bytes()


def _without_typing(text: bytes) -> bytes:
    """Once the flag is a constant, the blocks for type checking leave no code and no names."""
    if len(re.findall(rb"\bTYPE_CHECKING *=", text)) > 1:  # a constant is assigned once
        return text
    return re.sub(rb"(?m)^TYPE_CHECKING = False\b", b"TYPE_CHECKING = const(False)", text)


def _traceback_name(name: str) -> str:
    """The module's name where we can: the board keeps that anyway, and a path would take heap."""
    if not name.startswith("seqboard_fw/"):
        return name
    return name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def twin(name: str) -> str:
    """The same module in its other form: a.mpy for a.py, and a.py for a.mpy."""
    stem, _, suffix = name.rpartition(".")
    return f"{stem}.mpy" if suffix == "py" else f"{stem}.py"


def package_json(folder: Path = FIRMWARE) -> str:
    copies = [[name, name] for name in sources(folder)]
    if (folder / INSTALLING_MAIN).is_file():
        copies.insert(0, [MAIN, INSTALLING_MAIN])
    urls = ",\n".join(f"    {json.dumps(copy)}" for copy in copies)
    return f'{{\n  "version": "{VERSION}",\n  "urls": [\n{urls}\n  ]\n}}\n'


@cache
def _compiler() -> str | None:
    """The package has no build for Windows on ARM, but the program may have been built by hand."""
    try:
        import mpy_cross
    except (ImportError, SystemExit):  # it exits when it lacks its program
        return shutil.which("mpy-cross")
    mpy_cross.fix_perms()
    return str(mpy_cross.mpy_cross)


def _mpy_cross(*arguments: str, folder: str | None = None) -> str:
    program = _compiler()
    if program is None:
        raise Failure("this needs mpy-cross. Put it on the PATH, or: pip install mpy-cross")
    done = subprocess.run(
        [program, *arguments], cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )
    output = done.stdout.decode(errors="replace")
    if done.returncode:
        raise _mistake(" ".join(output.removeprefix("Traceback (most recent call last):").split()))
    return output


def _mistake(reason: str) -> Failure:
    return Failure(f"the firmware does not compile: {reason}. Correct it and flash again")


if __name__ == "__main__":
    write_whole(FIRMWARE / PACKAGE_JSON, package_json().encode())
