"""Which classes may share an object, and so may mean the same thing by `self.name`."""

import ast
import builtins
from collections import defaultdict
from collections.abc import Iterable

from seqboard.build.scopes import Scope, name_in


class Classes:
    def __init__(self, scopes: Iterable[Scope]) -> None:
        self.scopes = {
            each.node.name: each for each in scopes if isinstance(each.node, ast.ClassDef)
        }
        self.families: dict[str, set[str]] = defaultdict(set)  # a class and its subclasses
        for name in self.scopes:
            for ancestor in self.ancestors(name):
                self.families[ancestor].add(name)

    def are_related(self, one: str, other: str) -> bool:
        return not self.families[one].isdisjoint(self.families[other])

    def is_exception(self, name: str) -> bool:
        if name not in self.scopes:
            return False
        roots = [getattr(builtins, each, None) for each in self.ancestors(name)]
        return any(isinstance(root, type) and issubclass(root, BaseException) for root in roots)

    def ancestors(self, name: str) -> set[str]:
        node = self.scopes[name].node if name in self.scopes else None
        bases = node.bases if isinstance(node, ast.ClassDef) else []
        return {name}.union(*(self.ancestors(ast.unparse(base)) for base in bases))


def class_of_self(scope: Scope, node: ast.expr) -> str | None:
    """The class whose method this is, if the node is its `self` or `super()`."""
    is_self = name_in(node) == "self" or is_super(node)
    method = scope.owner_of("self") if is_self else None
    outer = method.parent.node if method and method.parent else None
    return outer.name if isinstance(outer, ast.ClassDef) else None


def is_super(node: ast.AST) -> bool:
    return isinstance(node, ast.Call) and name_in(node.func) == "super"
