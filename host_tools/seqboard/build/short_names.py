"""Gives the linked firmware as few different names as it can.

MicroPython keeps every name that it has ever loaded. So globals, attributes and parameters all take
theirs from one short list, and two that can never meet share one.
"""

import ast
import builtins
import io
import itertools
import keyword
import string
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path

from seqboard.build.layout import File
from seqboard.build.resolver import BY_NAME
from seqboard.build.scopes import Function, Scope, name_in, parameters, rename
from seqboard.build.symbols import is_symbol

_MOST_PARAMETERS = 16  # of a function and those around it. Any more keep their names


@cache
def micropython_names() -> frozenset[str]:
    """An attribute of such a name may be one of MicroPython's own objects'."""
    lines = Path(__file__).with_name("micropython_names.txt").read_text("ascii").splitlines()
    listed = {name for line in lines if not line.startswith("#") for name in line.split()}
    return frozenset(listed | set(dir(builtins)) | set(dir(io.BytesIO)))


class ShortNames:
    def __init__(self, files: list[File]) -> None:
        self._scopes = {
            file: [scope for module in file.modules for scope in Scope(module.tree).walk()]
            for file in files
        }
        scopes = list(itertools.chain(*self._scopes.values()))
        nodes = [node for scope in scopes for node in scope.nodes]
        # What a parameter may be called by. A text may be a key of `**values`.
        self._keywords: set[object] = {"self"}
        self._keywords |= {node.arg for node in nodes if isinstance(node, ast.keyword)}
        self._keywords |= {node.value for node in nodes if isinstance(node, ast.Constant)}
        taken = {*map(name_in, nodes), *map(_attribute_in, nodes), *self._keywords}
        self._names = [name for name in _all_names() if name not in taken]
        self._classes = {
            scope.node.name: scope for scope in scopes if isinstance(scope.node, ast.ClassDef)
        }
        self._families: dict[str, set[Hashable]] = defaultdict(set)  # a class and its subclasses
        for name in self._classes:
            for ancestor in self._ancestors(name):
                self._families[ancestor].add(name)
        self._parameters: dict[Scope, dict[str, str]] = {}
        self.shared: set[str] = set()  # attributes whose short name others have too
        self.attributes = self._name_attributes(scopes, nodes)
        self.symbols = self._name_symbols()

    def apply(self) -> None:
        for scope in itertools.chain(*self._scopes.values()):
            if isinstance(scope.node, Function):
                self._parameters[scope] = self._name_parameters(scope, scope.node)
            self._apply_in(scope)

    def _name_symbols(self) -> dict[str, str]:
        """Two need different names only if some file has both."""
        files_of: dict[str, set[Hashable]] = defaultdict(set)
        for file, scopes in self._scopes.items():
            for scope in scopes:
                for name in map(name_in, scope.nodes):
                    if name and is_symbol(name):
                        files_of[name].add(file)
        named = _colour(files_of, self._names[_MOST_PARAMETERS:])
        # A traceback names the exception.
        own = {name: name.partition(":")[2] for name in self._classes if self._is_exception(name)}
        repeats = Counter(own.values())
        return named | {symbol: name for symbol, name in own.items() if repeats[name] == 1}

    def _name_attributes(self, scopes: list[Scope], nodes: list[ast.AST]) -> dict[str, str]:
        """One that only its own object uses needs a name of its own only within that object."""
        classes_of: dict[str, set[Hashable]] = defaultdict(set)
        defined = {name for scope in self._classes.values() for name in scope.names}
        public: Counter[str] = Counter()
        kept = set(micropython_names())
        for name, scope in self._classes.items():
            for member in scope.names:
                classes_of[member] |= self._families[name]
        for scope in scopes:
            for node in scope.nodes:
                if isinstance(node, ast.Attribute):
                    if not isinstance(node.ctx, ast.Load):
                        defined.add(node.attr)
                    if owner := _class_of_self(scope, node.value):
                        classes_of[node.attr] |= self._families[owner]
                    else:
                        public[node.attr] += 1
        for node in nodes:
            if isinstance(node, ast.Call) and name_in(node.func) in BY_NAME:
                kept.add(getattr(node.args[1], "value", ""))
        ours = {name for name in defined - kept if not name.startswith("__")}
        self.shared = ours - set(public)
        named = _colour({name: classes_of[name] for name in sorted(self.shared)}, self._names)
        free = iter(self._names[len(set(named.values())) :])
        return named | {name: next(free) for name, _ in public.most_common() if name in ours}

    def _bases(self, name: str) -> list[str]:
        node = self._classes[name].node
        assert isinstance(node, ast.ClassDef)
        return [ast.unparse(base) for base in node.bases]

    def _ancestors(self, name: str) -> set[str]:
        bases = self._bases(name) if name in self._classes else []
        return {name}.union(*map(self._ancestors, bases))

    def _is_exception(self, name: str) -> bool:
        roots = [getattr(builtins, each, None) for each in self._ancestors(name)]
        return any(isinstance(root, type) and issubclass(root, BaseException) for root in roots)

    def _apply_in(self, scope: Scope) -> None:
        for node in scope.nodes:
            name = name_in(node)
            if isinstance(node, ast.Attribute):
                node.attr = self.attributes.get(node.attr, node.attr)
            elif isinstance(node, ast.Global):
                node.names = [self.symbols[each] for each in node.names]
            elif isinstance(node, ast.Nonlocal):
                node.names = [self._local_name(scope, each) for each in node.names]
            elif name:
                rename(node, self.symbols.get(name) or self._local_name(scope, name))

    def _local_name(self, scope: Scope, name: str) -> str:
        """Of a function's variables, MicroPython keeps only the parameters' names."""
        owner = scope.owner_of(name)
        if owner and isinstance(owner.node, ast.ClassDef):
            return self.attributes.get(name, name)
        return self._parameters.get(owner, {}).get(name, name) if owner else name

    def _name_parameters(self, scope: Scope, function: Function) -> dict[str, str]:
        first, outer = 0, scope.parent
        while outer:
            first, outer = first + len(self._parameters.get(outer, ())), outer.parent
        names = [each.arg for each in parameters(function) if each.arg not in self._keywords]
        return dict(zip(names, self._names[first:_MOST_PARAMETERS], strict=False))


def _all_names() -> Iterator[str]:
    for length in (1, 2):
        for letters in itertools.product(string.ascii_letters, repeat=length):
            name = "".join(letters)
            if not keyword.iskeyword(name) and name not in micropython_names():
                yield name


def _attribute_in(node: ast.AST) -> str | None:
    return node.attr if isinstance(node, ast.Attribute) else None


def _class_of_self(scope: Scope, node: ast.expr) -> str | None:
    """The class whose method this is, if the node is its `self` or `super()`."""
    is_self = name_in(node) == "self" or ast.unparse(node) == "super()"
    method = scope.owner_of("self") if is_self else None
    outer = method.parent.node if method and method.parent else None
    return outer.name if isinstance(outer, ast.ClassDef) else None


def _colour(places: Mapping[str, set[Hashable]], names: Iterable[str]) -> dict[str, str]:
    """Gives each key the first name that no other key in any of its places has."""
    used: dict[Hashable, set[str]] = defaultdict(set)
    named = {}
    for key in sorted(places, key=lambda each: -len(places[each])):
        taken = set().union(*(used[place] for place in places[key]))
        named[key] = next(name for name in names if name not in taken)
        for place in places[key]:
            used[place].add(named[key])
    return named
