"""Gives a bot's file a module name by which another process can import it.

`multiprocessing` sends a function to a worker as the name of its module. A worker that starts
afresh, as on Windows and macOS, then imports that name. So the name holds the file's path, and
importing this module, which comes first, teaches Python to read it.
"""

import importlib.util
import itertools
import os
import sys
from importlib.machinery import ModuleSpec, SourceFileLoader
from pathlib import Path
from types import ModuleType

from seqboard.bots.chance import SEED_OF_LOADING, seed_chance

__path__: list[str] = []  # so that Python looks for modules below this one

_loaded = itertools.count(1)  # a bot may play itself


def new_module(path: Path) -> tuple[ModuleType, SourceFileLoader]:
    """It is registered, but has not been run."""
    name = f"{__name__}.bot{next(_loaded)}_{os.fsencode(path.resolve()).hex()}"
    loader = SourceFileLoader(name, str(path))
    spec = importlib.util.spec_from_loader(name, loader)
    assert spec
    sys.modules[name] = module = importlib.util.module_from_spec(spec)
    return module, loader


class _InWorker(SourceFileLoader):
    """What the bot draws as it loads is as in the arena. What it draws later is this worker's."""

    def exec_module(self, module: ModuleType) -> None:
        sys.path.insert(0, str(Path(self.path).parent))
        seed_chance(SEED_OF_LOADING)
        super().exec_module(module)
        seed_chance(None)


class _Finder:
    @staticmethod
    def find_spec(name: str, *_: object) -> ModuleSpec | None:
        if not name.startswith(f"{__name__}.bot"):
            return None
        path = os.fsdecode(bytes.fromhex(name.rpartition("_")[2]))
        return importlib.util.spec_from_loader(name, _InWorker(name, path))


sys.meta_path.append(_Finder)
