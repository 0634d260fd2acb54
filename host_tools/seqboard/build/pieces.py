"""Cuts the resolved modules into pieces, and finds which pieces some code needs.

A *piece* is a statement at the top of a module, or a method of one of the core's classes. Those
classes stay loaded, since their objects do, but a method that only a menu calls can come and go
with that menu. Nothing here knows types: `game.undo` needs every such method named `undo`.
"""

import ast
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from seqboard.build.classes import Classes, class_of_self
from seqboard.build.modules import Module, is_native
from seqboard.build.resolver import BY_NAME
from seqboard.build.scopes import Definition, Function, Scope, bound_name, name_in, names_bound_by
from seqboard.build.symbols import is_symbol

_NATIVE_FACTOR = 3


@dataclass(eq=False)
class Piece:
    module: Module
    node: ast.stmt
    of_class: ast.ClassDef | None = None
    nodes: list[ast.AST] = field(default_factory=list)  # all within it, but for other pieces
    symbols: set[str] = field(default_factory=set)  # that it names
    # Its attributes, each with the class whose `self` has it, if that is so.
    owners: dict[ast.Attribute, str | None] = field(default_factory=dict)
    looked_up: set[str] = field(default_factory=set)  # with getattr() and the like
    weight: int = 0  # about the bytes that it compiles to

    def __post_init__(self) -> None:
        self.class_name = self.of_class.name if self.of_class else ""  # before it is shortened

    def take(self, scope: Scope, node: ast.AST) -> None:
        self.nodes.append(node)
        self.weight += 2 * isinstance(node, ast.expr | ast.stmt | ast.arg)
        if isinstance(node, ast.Attribute):
            self.owners[node] = class_of_self(scope, node.value)
        elif isinstance(node, ast.Constant) and isinstance(node.value, str | bytes):
            self.weight += len(node.value)
        elif isinstance(node, ast.Call) and name_in(node.func) in BY_NAME:
            self.looked_up.add(getattr(node.args[1], "value", ""))
        elif isinstance(node, ast.FunctionDef) and is_native(node):
            self.weight += _NATIVE_FACTOR * len(list(ast.walk(node)))
        if (name := name_in(node)) and is_symbol(name):
            self.symbols.add(name)


class Pieces:
    def __init__(
        self,
        scopes: Mapping[Module, list[Scope]],
        classes: Classes,
        core: Collection[Module],
        rebound: Collection[str],
        outside_names: Collection[str],
    ) -> None:
        """`scopes` has each module after those that it needs. `rebound` symbols change."""
        self._classes = classes
        self.of_module = {
            each: cut(each, within, _loose_methods(each, outside_names) if each in core else ())
            for each, within in scopes.items()
        }
        self.all = [piece for pieces in self.of_module.values() for piece in pieces]
        self.defining: dict[str, list[Piece]] = defaultdict(list)
        self._methods: dict[str, list[Piece]] = defaultdict(list)
        for piece in self.all:
            if piece.of_class:
                self._methods[str(bound_name(piece.node))].append(piece)
            else:
                for symbol in names_bound_by(piece.node) | piece.symbols.intersection(rebound):
                    self.defining[symbol].append(piece)
        # These have a state or an effect, so they are loaded with anything else of their module.
        self._anchors = {
            module: [each for each in pieces if not each.of_class and not _is_stateless(each.node)]
            for module, pieces in self.of_module.items()
        }
        self.imports = {piece: self.imported_by(piece) for piece in self.all}
        self._needs = {piece: self.needs_of(piece) for piece in self.all}

    def lasting_in(self, module: Module) -> list[Piece]:
        """What a module of the core keeps loaded, whoever uses it.

        That is its classes and its state, and any code that it may hand on to be called later.
        """
        found = list(self._anchors[module])
        for piece in self.of_module[module]:
            called = {each.func for each in piece.nodes if isinstance(each, ast.Call)}
            for node in piece.nodes:
                if isinstance(node, ast.ClassDef) or (
                    node is not piece.node and isinstance(node, Function)
                ):
                    found.append(piece)
                elif isinstance(node, ast.Attribute) and node not in called:
                    found += self._methods_named(node.attr, piece.owners[node])
                elif isinstance(node, ast.Name) and node not in called:
                    named = self.defining.get(node.id, ())
                    found += [each for each in named if isinstance(each.node, Function)]
        return found

    def imported_by(self, piece: Piece) -> list[Piece]:
        """Those without which it cannot even be loaded."""
        symbols = piece.symbols | {piece.class_name}
        named = [each for symbol in sorted(symbols) for each in self.defining.get(symbol, ())]
        modules = (piece.module, *piece.module.runs_first)
        return named + [each for module in modules for each in self._anchors.get(module, ())]

    def needs_of(self, piece: Piece) -> list[Piece]:
        """The same, and the methods that it may call."""
        found = self.imported_by(piece)
        for node, own_class in piece.owners.items():
            found += self._methods_named(node.attr, own_class)
        for name in piece.looked_up:
            found += self._methods_named(name, None)
        named = {each for each in piece.nodes if isinstance(each, ast.Name)}
        # Neither `Stack.tap` nor `class App(Stack)` makes an object.
        named -= {*(each.value for each in piece.owners), *getattr(piece.node, "bases", ())}
        return found + self.constructors({each.id for each in named})

    def _methods_named(self, name: str, own_class: str | None) -> list[Piece]:
        return [
            each
            for each in self._methods.get(name, ())
            if not own_class or self._classes.are_related(own_class, each.class_name)
        ]

    def constructors(self, symbols: Collection[str]) -> list[Piece]:
        """Whoever names a class may make an object of it."""
        classes = set().union(*map(self._classes.ancestors, symbols))
        return [each for each in self._methods["__init__"] if each.class_name in classes]

    def reached_from(self, roots: Iterable[Piece]) -> set[Piece]:
        reached, waiting = set(), list(roots)
        while waiting:
            if (piece := waiting.pop()) not in reached:
                reached.add(piece)
                waiting += self._needs[piece]
        return reached


def cut(module: Module, scopes: list[Scope], methods: Iterable[Piece] = ()) -> list[Piece]:
    pieces = [*(Piece(module, statement) for statement in module.tree.body), *methods]
    owners = {node: piece for piece in pieces for node in ast.walk(piece.node)}
    for scope in scopes:
        for node in scope.nodes:
            owners[node].take(scope, node)
    return pieces


def _loose_methods(module: Module, outside_names: Collection[str]) -> list[Piece]:
    return [
        Piece(module, method, statement)
        for statement in module.tree.body
        if isinstance(statement, ast.ClassDef)
        for method in _loose_in(statement, outside_names)
    ]


def _loose_in(of_class: ast.ClassDef, outside_names: Collection[str]) -> Iterator[ast.FunctionDef]:
    """Methods that work as well when they are defined elsewhere, and that only our code calls."""
    methods = [each for each in of_class.body if isinstance(each, ast.FunctionDef)]
    decorators = {ast.unparse(each) for method in methods for each in method.decorator_list}
    scope = Scope(of_class)
    in_body = [name for node in scope.nodes if (name := name_in(node))]
    for method in methods:
        if method.name == "__init__":
            is_ours = "classmethod" not in decorators
        else:
            is_ours = not method.name.startswith("__") and method.name not in outside_names
        reads_class = any(
            name_in(node) in scope.names
            for default in (*method.args.defaults, *filter(None, method.args.kw_defaults))
            for node in ast.walk(default)
        )
        is_plain = is_native(method) or not method.decorator_list
        if is_ours and is_plain and not reads_class and in_body.count(method.name) == 1:
            yield method


def _is_stateless(statement: ast.stmt) -> bool:
    """Whether running it again, or never, changes nothing for code that does not name it."""
    if isinstance(statement, ast.Assign):
        is_plain = all(isinstance(each, ast.Name) for each in statement.targets)
        return is_plain and _cannot_change(statement.value)
    if isinstance(statement, ast.FunctionDef) and is_native(statement):
        return True
    return isinstance(statement, Definition) and not statement.decorator_list


def _cannot_change(value: ast.expr) -> bool:
    match value:
        case ast.Tuple(items):
            return all(isinstance(each, ast.Name) or _cannot_change(each) for each in items)
        case ast.BinOp(left, ast.Add(), ast.Name()):  # which is then of the same type
            return _cannot_change(left)
        case ast.BinOp(left, _, right):
            return _cannot_change(left) and _cannot_change(right)
        case ast.UnaryOp(_, operand):
            return _cannot_change(operand)
    return isinstance(value, ast.Constant)
