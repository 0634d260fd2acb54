"""Loads a bot's file and asks it for moves. Nothing that it does gets past as a traceback."""

import copy
import reprlib
import sys
import traceback
import weakref
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from pathlib import Path
from types import ModuleType

from seqboard.bots import by_path
from seqboard.library.game import View
from seqboard.library.move import Move
from seqboard_base.errors import Failure
from seqboard_fw.common.errors import Refusal


def position_in(view: View) -> str:
    return f"This was move {view.move_count + 1}:\n{view}"


class BotFault(Failure):
    """A bot has not given a legal move. The message names it and shows the position."""

    def __init__(self, bot: Path, view: View, what: str) -> None:
        super().__init__(f"{bot} {what}. {position_in(view)}")


class Bot:
    def __init__(self, path: Path) -> None:
        self.path = path
        if not path.is_file():
            raise Failure(f"there is no file {path}. A bot is a Python file with choose(view)")
        module, loader = by_path.new_module(path)
        weakref.finalize(self, sys.modules.pop, module.__name__)  # the arena loads it many times
        self._folder = path.resolve().parent
        self._modules_beside: dict[str, ModuleType] = {}
        try:
            with self._running():
                loader.exec_module(module)
        except (Exception, SystemExit) as error:
            raise Failure(f"{path} cannot be loaded: it {self._raised(error)}") from None
        if not callable(getattr(module, "choose", None)):
            raise Failure(f"{path} has no function choose(view), so it is not a bot")
        self._choose = module.choose

    def choose(self, view: View) -> Move:
        """Raises BotFault. Whether the move is legal is left to the game's own gate."""
        if view.may_draw == view.seat:
            return Move("draw")  # there is nothing to choose
        try:
            with self._running():
                answer = self._choose(copy.deepcopy(view))
        except (Exception, SystemExit) as error:
            raise BotFault(self.path, view, self._raised(error)) from None
        try:
            move = Move(answer)
        except Refusal as refusal:
            raise BotFault(self.path, view, f"returned {reprlib.repr(answer)}: {refusal}") from None
        if move.kind == "penalty":
            raise self.refused(view, move, "Only the people at the table give a penalty")
        return move

    def refused(self, view: View, move: Move, cause: Refusal | str) -> BotFault:
        code = f" ({cause.code})" if isinstance(cause, Refusal) and cause.code else ""
        return BotFault(self.path, view, f"chose the illegal move {move}: {cause}{code}")

    @contextmanager
    def _running(self) -> Iterator[None]:
        """The modules beside it are its own: another bot's folder may have the same names."""
        before = set(sys.modules)
        sys.modules.update(self._modules_beside)
        sys.path.insert(0, str(self._folder))
        try:
            with redirect_stdout(sys.stderr):  # standard output is for results
                yield
        finally:
            with suppress(ValueError):
                sys.path.remove(str(self._folder))
            added = sys.modules.keys() - before
            self._modules_beside = {
                name: sys.modules.pop(name) for name in added if self._is_beside(name)
            }

    def _is_beside(self, module_name: str) -> bool:
        top = self._folder / module_name.partition(".")[0]
        file = getattr(sys.modules[module_name], "__file__", None)
        if file is None:  # a folder with no __init__.py, or a built-in module
            return top.is_dir()
        return Path(file) == top.with_suffix(".py") or Path(file).is_relative_to(top)

    def _raised(self, error: BaseException) -> str:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == str(self.path)]
        where = f" at line {lines[-1]}" if lines else ""
        return f"raised {type(error).__name__}{where}: {error}".removesuffix(": ")
