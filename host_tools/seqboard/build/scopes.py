"""Python's rules for which scope a name belongs to."""

import ast
from collections.abc import Iterator

Function = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
Definition = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef
_Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp


class Scope:
    def __init__(self, node: ast.AST, parent: "Scope | None" = None) -> None:
        self.node = node
        self.parent = parent
        self.nodes = list(_own_nodes(_inside(node)))  # without those of the scopes within it
        self.globals = _declared(self.nodes, ast.Global)
        bound = {name for each in self.nodes if (name := bound_name(each))}
        if isinstance(node, _Comprehension):  # `:=` binds outside it
            targets = [each for loop in node.generators for each in ast.walk(loop.target)]
            bound = {each.id for each in targets if isinstance(each, ast.Name)}
        else:
            bound |= set(_walrus_targets(self.nodes))
        self.names = bound - self.globals - _declared(self.nodes, ast.Nonlocal)

    def walk(self) -> "Iterator[Scope]":
        """This scope, and then all within it."""
        yield self
        for node in self.nodes:
            if isinstance(node, Function | ast.ClassDef | _Comprehension):
                yield from Scope(node, self).walk()

    def owner_of(self, name: str) -> "Scope | None":
        """None for a built-in name."""
        scope: Scope | None = self
        while scope:
            is_visible = scope is self or not isinstance(scope.node, ast.ClassDef)
            if is_visible and name in scope.globals:
                while scope.parent:
                    scope = scope.parent
                return scope
            if is_visible and name in scope.names:
                return scope
            scope = scope.parent
        return None


def names_bound_by(statement: ast.stmt) -> set[str]:
    return Scope(ast.Module([statement], [])).names


def bound_name(node: ast.AST) -> str | None:
    if isinstance(node, ast.Name):
        return None if isinstance(node.ctx, ast.Load) else node.id
    if isinstance(node, ast.alias):
        return node.asname or node.name.partition(".")[0]
    if isinstance(node, ast.arg):
        return node.arg
    return node.name if isinstance(node, Definition | ast.ExceptHandler) else None


def name_in(node: ast.AST) -> str | None:
    """The name that the node binds or reads."""
    return node.id if isinstance(node, ast.Name) else bound_name(node)


def rename(node: ast.AST, name: str) -> None:
    if isinstance(node, ast.Name):
        node.id = name
    elif isinstance(node, ast.arg):
        node.arg = name
    elif isinstance(node, ast.alias):
        node.asname = name
    elif isinstance(node, Definition | ast.ExceptHandler):
        node.name = name


def parameters(function: Function) -> list[ast.arg]:
    given = function.args
    starred = [each for each in (given.vararg, given.kwarg) if each]
    return [*given.posonlyargs, *given.args, *given.kwonlyargs, *starred]


def _inside(node: ast.AST) -> list[ast.AST]:
    if isinstance(node, Function):
        return [*parameters(node), *(node.body if isinstance(node.body, list) else [node.body])]
    if isinstance(node, _Comprehension):
        first, *others = node.generators
        results = [node.key, node.value] if isinstance(node, ast.DictComp) else [node.elt]
        return [first.target, *first.ifs, *others, *results]
    assert isinstance(node, ast.Module | ast.ClassDef)
    return list(node.body)


def _outside(node: ast.AST) -> list[ast.AST]:
    """The children that are worked out where the node itself stands."""
    if isinstance(node, Function):
        defaults = [*node.args.defaults, *filter(None, node.args.kw_defaults)]
        return [*defaults, *getattr(node, "decorator_list", ())]
    if isinstance(node, ast.ClassDef):
        return [*node.decorator_list, *node.bases, *node.keywords]
    if isinstance(node, _Comprehension):
        return [node.generators[0].iter]
    return [] if isinstance(node, ast.arg) else list(ast.iter_child_nodes(node))


def _own_nodes(nodes: list[ast.AST]) -> Iterator[ast.AST]:
    waiting = nodes[::-1]
    while waiting:
        yield (node := waiting.pop())
        waiting += _outside(node)[::-1]


def _declared(nodes: list[ast.AST], kind: type[ast.Global | ast.Nonlocal]) -> set[str]:
    return {name for node in nodes if isinstance(node, kind) for name in node.names}


def _walrus_targets(nodes: list[ast.AST]) -> Iterator[str]:
    for node in nodes:
        if isinstance(node, _Comprehension):
            yield from (
                each.target.id for each in ast.walk(node) if isinstance(each, ast.NamedExpr)
            )
