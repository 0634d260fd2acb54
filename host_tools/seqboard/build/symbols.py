"""What each global of each module stands for, through any chain of imports.

A *symbol* is a global by its full name, such as `seqboard_fw.ui.keys:is_cell`.
"""

import ast
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from importlib.util import resolve_name

from seqboard.build.modules import PACKAGE, Module
from seqboard.build.scopes import Scope

_ARITHMETIC = (ast.BinOp, ast.UnaryOp, ast.operator, ast.unaryop, ast.Constant)


@dataclass(frozen=True)
class WholeModule:
    name: str


Meaning = str | int | WholeModule  # a symbol, the value of a `const`, or a module of the firmware


def module_of(symbol: str) -> str:
    return symbol.partition(":")[0]


def is_symbol(name: str | None) -> bool:
    return name is not None and ":" in name


def is_ours(module_name: str) -> bool:
    return module_name.partition(".")[0] == PACKAGE


class Symbols:
    def __init__(self, modules: Iterable[Module]) -> None:
        self.modules = {module.name: module for module in modules}
        self._globals = {name: _globals_of(module) for name, module in self.modules.items()}
        self._following: set[tuple[str, str]] = set()
        self.meaning = cache(self._meaning)

    def _meaning(self, module_name: str, name: str) -> Meaning | None:
        """Of a module's global. None if it has no such name."""
        module, submodule = self.modules[module_name], f"{module_name}.{name}"
        statement = self._globals[module_name].get(name)
        if statement is None or (module_name, name) in self._following:
            return WholeModule(submodule) if submodule in self.modules else None
        self._following.add((module_name, name))
        try:
            if isinstance(statement, ast.Import | ast.ImportFrom):
                imported = self.imported_by(module, statement).get(name)
                if imported is not None:
                    return imported
            elif (value := self._constant(module, statement)) is not None:
                return value
            return f"{module_name}:{name}"
        finally:
            self._following.remove((module_name, name))

    def imported_by(
        self, module: Module, statement: ast.Import | ast.ImportFrom
    ) -> dict[str, Meaning]:
        """What it takes from the firmware, by the names that it binds."""
        if isinstance(statement, ast.Import):
            ours = [alias for alias in statement.names if is_ours(alias.name)]
            for alias in ours:
                self._expect_module(module, statement, alias.name)
            return {
                alias.asname or PACKAGE: WholeModule(alias.name if alias.asname else PACKAGE)
                for alias in ours
            }
        origin = origin_of(module, statement)
        if not is_ours(origin):
            return {}
        self._expect_module(module, statement, origin)
        return {
            alias.asname or alias.name: self.member(module, statement, origin, alias.name)
            for alias in statement.names
        }

    def member(self, module: Module, node: ast.AST, origin: str, name: str) -> Meaning:
        meaning = self.meaning(origin, name)
        if meaning is None:
            module.refuse(node, f"{origin} has no name {name!r}")
        return meaning

    def _expect_module(self, module: Module, node: ast.AST, name: str) -> None:
        if name not in self.modules:
            module.refuse(node, f"there is no module {name}")

    def _constant(self, module: Module, statement: ast.stmt) -> int | None:
        if not (isinstance(statement, ast.Assign) and is_const(statement.value)):
            return None
        assert isinstance(statement.value, ast.Call)
        expression, values = statement.value.args[0], {}
        for node in ast.walk(expression):
            if isinstance(node, ast.Name):
                values[node.id] = self.meaning(module.name, node.id)
            elif not isinstance(node, (*_ARITHMETIC, ast.Load)):
                return None
        if not all(isinstance(value, int) for value in values.values()):
            return None
        value = eval(compile(ast.Expression(expression), module.path, "eval"), values)
        return value if type(value) is int else None


def origin_of(module: Module, statement: ast.ImportFrom) -> str:
    package = module.path.rpartition("/")[0].replace("/", ".")
    return resolve_name("." * statement.level + (statement.module or ""), package)


def _globals_of(module: Module) -> Mapping[str, ast.stmt]:
    """The last statement at the top that binds each."""
    found: dict[str, ast.stmt] = {}
    for statement in module.tree.body:
        if isinstance(statement, ast.ImportFrom) and statement.names[0].name == "*":
            module.refuse(statement, "`import *` cannot be linked. Name what you need")
        found |= dict.fromkeys(Scope(ast.Module([statement], [])).names, statement)
    for node in ast.walk(module.tree):
        if isinstance(node, ast.Global):
            found |= dict.fromkeys(node.names, node)
    return found


def is_const(node: ast.AST) -> bool:
    return isinstance(node, ast.Call) and ast.unparse(node.func) in ("const", "micropython.const")
