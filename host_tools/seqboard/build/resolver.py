"""Rewrites a module so that it can share a namespace with others, or refuses it.

Afterwards it has no `const`, no imports at its top, and calls every global by its symbol.
"""

import ast

from seqboard.build.micropython_names import EXTENSIBLE_MODULES
from seqboard.build.modules import Module
from seqboard.build.scopes import Scope, bound_name, name_in, rename
from seqboard.build.symbols import (
    Meaning,
    Symbols,
    WholeModule,
    is_const,
    is_ours,
    module_of,
    origin_of,
)

# With these a program reaches names in ways that cannot be followed from its text.
_LOOK_UPS = ("globals", "locals", "vars", "dir", "eval", "exec", "__import__")
BY_NAME = ("getattr", "hasattr", "setattr", "delattr")
_EMITTERS = ("viper", "native", "asm_thumb")


def literal(value: int) -> ast.expr:
    """A bare negative number would be written without the brackets that it may need."""
    return ast.Constant(value) if value >= 0 else ast.UnaryOp(ast.USub(), ast.Constant(-value))


class Resolver(ast.NodeTransformer):
    """Rewrites one module in place. Every module's `Symbols.meaning` must be known by then."""

    def __init__(self, symbols: Symbols, module: Module, may_look_up: bool) -> None:
        self._symbols = symbols
        self._module = module
        self._meanings: dict[ast.AST, Meaning] = {}
        self._linked: dict[ast.AST, dict[str, Meaning]] = {}  # what each import is replaced by
        self.imported: set[str] = set()  # the firmware's modules that it names
        self.outside: dict[str, ast.AST] = {}  # the others, each with its import
        self.rebound: set[str] = set()  # by `global`
        self.uses: dict[str, ast.AST] = {}  # each symbol of another module, and its first use
        imports: dict[Scope, dict[str, Meaning]] = {}
        for scope in Scope(module.tree).walk():
            imports[scope] = self._imports_in(scope)
            for node in scope.nodes:
                if name := name_in(node):
                    self._find_meaning(scope, node, name, imports)
                elif isinstance(node, ast.Global):
                    self.rebound |= {f"{module.name}:{name}" for name in node.names}
                if not may_look_up:
                    self._check(scope, node)

    def _imports_in(self, scope: Scope) -> dict[str, Meaning]:
        found: dict[str, Meaning] = {}
        for node in scope.nodes:
            if isinstance(node, ast.Import | ast.ImportFrom):
                self._linked[node] = self._symbols.imported_by(self._module, node)
                found |= self._linked[node]
                origin = origin_of(self._module, node) if isinstance(node, ast.ImportFrom) else ""
                named = [origin, *(f"{origin}.{each.name}".lstrip(".") for each in node.names)]
                self.imported |= {name for name in named if is_ours(name)}
                modules = [origin] if origin else named[1:]
                self.outside |= {name: node for name in modules if not is_ours(name)}
        self.imported &= self._symbols.modules.keys()
        return found

    def _find_meaning(
        self, scope: Scope, node: ast.AST, name: str, imports: dict[Scope, dict[str, Meaning]]
    ) -> None:
        owner = scope.owner_of(name)
        if owner is None:
            return
        meaning = imports[owner].get(name)
        if meaning is not None and bound_name(node) and not isinstance(node, ast.alias):
            self._module.refuse(node, f"{name} is imported, and then given another value")
        if meaning is None and owner.parent is None:
            meaning = self._symbols.meaning(self._module.name, name)
        if meaning is not None:
            self._meanings[node] = meaning

    def _check(self, scope: Scope, node: ast.AST) -> None:
        if isinstance(node, ast.Attribute) and node.attr in ("__dict__", "__name__", "__class__"):
            self._module.refuse(node, f"{node.attr} cannot be linked, since names are shortened")
        match node:
            case ast.Call(ast.Call(ast.Name("type"))):
                self._module.refuse(node, "type(x)() cannot be linked. Name the class")
        if not (isinstance(node, ast.Call) and isinstance(node.func, ast.Name)):
            return
        called = node.func.id
        is_computed = called in BY_NAME and not isinstance([*node.args, None][1], ast.Constant)
        if (is_computed or called in _LOOK_UPS) and not scope.owner_of(called):
            how = " with a computed name" if is_computed else ""
            self._module.refuse(node, f"{called}(){how} cannot be linked: names are shortened")

    def visit(self, node: ast.AST) -> ast.AST | None:
        meaning = self._meanings.get(node)
        if isinstance(meaning, str) and not isinstance(node, ast.Name):
            rename(node, meaning)
        visited: ast.AST | None = super().visit(node)
        return visited

    def visit_Global(self, node: ast.Global) -> ast.AST:
        node.names = [f"{self._module.name}:{name}" for name in node.names]
        return node

    def visit_Import(self, node: ast.Import) -> ast.AST | None:
        for alias in node.names:
            if "." in alias.name and not (alias.asname or is_ours(alias.name)):
                self._module.refuse(node, f"write `import {alias.name} as NAME`")
            if alias.name in EXTENSIBLE_MODULES and bound_name(alias) not in self._linked[node]:
                alias.asname, alias.name = alias.asname or alias.name, "u" + alias.name
        return self._what_is_left_of(node)

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        return self._what_is_left_of(node)

    def _what_is_left_of(self, node: ast.Import | ast.ImportFrom) -> ast.AST | None:
        linked = self._linked[node]
        node.names = [each for each in node.names if bound_name(each) not in linked]
        return self.generic_visit(node) if node.names else None

    def visit_Assign(self, node: ast.Assign) -> ast.AST | None:
        is_folded = isinstance(self._meanings.get(node.targets[0]), int)
        return None if is_folded else self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> ast.AST | None:
        return self.visit(node.args[0]) if is_const(node) else self.generic_visit(node)

    def visit_Name(self, node: ast.Name) -> ast.AST:
        if node.id == "__file__":
            return ast.copy_location(ast.Constant(self._module.path), node)
        if node.id == "__name__":
            name = self._module.name
            return ast.copy_location(ast.Constant(name if is_ours(name) else "__main__"), node)
        return self._written(node, self._meanings.get(node))

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        if name_in(node.value) == "micropython" and node.attr in _EMITTERS:
            return node
        meaning = self._through_modules(node)
        if meaning is None:
            return self.generic_visit(node)
        if not isinstance(node.ctx, ast.Load):
            self._module.refuse(node, "a module's global cannot be changed from outside it")
        return self._written(node, meaning)

    def _through_modules(self, node: ast.expr) -> Meaning | None:
        if not isinstance(node, ast.Attribute):
            return self._meanings.get(node)
        outer = self._through_modules(node.value)
        if not isinstance(outer, WholeModule):
            return None
        return self._symbols.member(self._module, node, outer.name, node.attr)

    def _written(self, node: ast.Name | ast.Attribute, meaning: Meaning | None) -> ast.AST:
        if isinstance(meaning, WholeModule):
            self._module.refuse(node, f"the module {meaning.name} cannot be used as a value")
        if meaning is None:
            return node
        if isinstance(meaning, int):
            return ast.copy_location(literal(meaning), node)
        if module_of(meaning) != self._module.name and is_ours(module_of(meaning)):
            self.uses.setdefault(meaning, node)
        return ast.copy_location(ast.Name(meaning, node.ctx), node)
