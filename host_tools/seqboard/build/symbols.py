"""What each global of each module stands for, through any chain of imports.

A *symbol* is a global by its full name, such as `seqboard_fw.ui.keys:is_cell`.
MicroPython's own have symbols too, such as `time:` and `machine:Pin`.
"""

import ast
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from importlib.util import resolve_name

from seqboard.build.micropython_names import MODULES
from seqboard.build.modules import PACKAGE, Module
from seqboard.build.scopes import names_bound_by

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
        self.modules: dict[str, Module] = {}
        self._globals: dict[str, Mapping[str, ast.stmt]] = {}
        self._meanings: dict[str, dict[str, Meaning | None]] = {}
        self._following: set[tuple[str, str]] = set()
        for module in modules:
            self.add(module)

    def add(self, module: Module) -> None:
        self.modules[module.name] = module
        self._globals[module.name], self._meanings[module.name] = _globals_of(module), {}

    def meaning(self, module_name: str, name: str) -> Meaning | None:
        """Of a module's global. None if it has no such name."""
        known = self._meanings[module_name]
        if name not in known:
            known[name] = self._meaning(module_name, name)
        return known[name]

    def _meaning(self, module_name: str, name: str) -> Meaning | None:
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
        """What it takes from the firmware or from MicroPython, by the names that it binds."""
        built_in = MODULES if statement in module.tree.body else ()
        if isinstance(statement, ast.Import):
            found: dict[str, Meaning] = {}
            for alias in statement.names:
                if alias.name in built_in:
                    found[alias.asname or alias.name] = f"{alias.name}:"
                elif is_ours(alias.name):
                    self._expect_module(module, statement, alias.name)
                    whole = WholeModule(alias.name if alias.asname else PACKAGE)
                    found[alias.asname or PACKAGE] = whole
            return found
        origin = origin_of(module, statement)
        if origin in built_in:
            return {each.asname or each.name: f"{origin}:{each.name}" for each in statement.names}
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
        found |= dict.fromkeys(names_bound_by(statement), statement)
    for node in ast.walk(module.tree):
        if isinstance(node, ast.Global):
            found |= dict.fromkeys(node.names, node)
    return found


def is_const(node: ast.AST) -> bool:
    match node:
        case ast.Call(ast.Name("const") | ast.Attribute(ast.Name("micropython"), "const")):
            return True
    return False
