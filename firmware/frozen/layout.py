"""Which modules the image holds, and under which names."""

import re
import runpy
import sys
from pathlib import Path

# MicroPython's build runs this on a Python of its own choosing, which has none of the tools.
_CHECKOUT = Path(__file__).resolve().parents[2]
sys.path += map(str, [_CHECKOUT / "host_tools", *_CHECKOUT.glob(".venv/lib/*/site-packages")])

from seqboard_base import catalogues  # noqa: E402
from seqboard_base.assets import ENDINGS  # noqa: E402

_ON_BOARD = Path(__file__).with_name("on_board")
_pack = runpy.run_path(str(Path(__file__).with_name("packing.py")))["pack"]
_ASSETS = "seqboard_fw/common/assets.py"


def modules(firmware: Path) -> dict[str, bytes]:
    files = {
        path.relative_to(firmware).as_posix(): path.read_bytes()
        for path in sorted(firmware.glob("seqboard_fw/**/*"))
        if path.is_file()
        if not any(part.startswith(".") for part in path.relative_to(firmware).parts)
    }
    files = catalogues.for_a_board(files)
    version = runpy.run_path(str(firmware / "seqboard_fw/common/version.py"))["VERSION"]
    assets = {
        name.removeprefix("seqboard_fw/"): content
        for name, content in files.items()
        if name.startswith("seqboard_fw/") and name.rpartition(".")[2] in ENDINGS
    }
    code = {name: _without_typing(text) for name, text in files.items() if name.endswith(".py")}
    return code | {
        "boot.py": _filled("boot.py"),
        "main.py": _filled("main.py"),
        "seqboard_image.py": _filled("seqboard_image.py", MARK=f"<seqboard image {version}>"),
        "seqboard_main.py": (firmware / "main.py").read_bytes(),
        "seqboard_fw/common/unpack.py": _filled("unpack.py"),
        _ASSETS: _filled("assets.py", _FILES=_pack(assets)),
    }


def lay_out(firmware: str, folder: str) -> list[str]:
    """Writes the modules into `folder`, and returns their names."""
    found = modules(Path(firmware).resolve())
    for name, content in found.items():
        path = Path(folder, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    return list(found)


def _without_typing(source: bytes) -> bytes:
    """The compiler drops what stands under `if False`. Every line keeps its number."""
    lean = re.sub(rb"(?m)^TYPE_CHECKING = False\b|(?<=^if )TYPE_CHECKING(?=:)", b"False", source)
    return source if b"TYPE_CHECKING" in lean else lean


def _filled(name: str, **constants: object) -> bytes:
    """A module from on_board/, with these constants given their values at its end."""
    lines = [f"\n{constant} = {value!a}\n".encode() for constant, value in constants.items()]
    return b"".join([(_ON_BOARD / name).read_bytes(), *lines])
