"""Reads the firmware's modules, without what only people and mypy need."""

import ast
from dataclasses import dataclass, field
from functools import cached_property
from typing import NoReturn

from seqboard_base.errors import Failure

PACKAGE = "seqboard_fw"


@dataclass(eq=False)
class Module:
    path: str
    tree: ast.Module
    # Those that it imports, and whose import does more than define things.
    runs_first: "list[Module]" = field(default_factory=list)

    @cached_property
    def name(self) -> str:
        return self.path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")

    def refuse(self, node: ast.AST, cause: str) -> NoReturn:
        raise mistake(self.path, getattr(node, "lineno", 1), cause)


def mistake(path: str, line: int, cause: str) -> Failure:
    return Failure(f'the firmware does not build: File "{path}", line {line}: {cause}')


def read_module(path: str, source: bytes) -> Module:
    try:
        tree = ast.parse(source)  # which knows byte order marks and every kind of line end
    except (SyntaxError, ValueError) as error:
        line = getattr(error, "lineno", None) or 1
        raise mistake(path, line, f"SyntaxError: {error.args[0]}") from None
    return Module(path, _Bare().visit(tree))


def is_native(function: ast.FunctionDef | ast.AsyncFunctionDef) -> bool:
    """Whether it is compiled to machine code, for which annotations are real types."""
    return any(ast.unparse(each).startswith("micropython.") for each in function.decorator_list)


class _Bare(ast.NodeTransformer):
    def visit_If(self, node: ast.If) -> ast.AST | list[ast.stmt]:
        self.generic_visit(node)
        match node.test:
            case ast.Name("TYPE_CHECKING"):
                return node.orelse
            case ast.UnaryOp(ast.Not(), ast.Name("TYPE_CHECKING")):
                return node.body
        return node

    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_Assign(self, node: ast.Assign) -> ast.AST | None:
        is_for_mypy = getattr(node.targets[0], "id", "") in ("TYPE_CHECKING", "__all__")
        return None if is_for_mypy else self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        if node.value is None:
            return None
        return self.generic_visit(ast.copy_location(ast.Assign([node.target], node.value), node))

    def visit_FunctionDef(self, node: ast.FunctionDef | ast.AsyncFunctionDef) -> ast.AST:
        if not is_native(node):
            node.returns = None
            for argument in ast.walk(node.args):
                if isinstance(argument, ast.arg):
                    argument.annotation = None
        return self.generic_visit(node)

    visit_AsyncFunctionDef = visit_FunctionDef  # noqa: N815

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        """As MicroPython does it. Newer Pythons write f-strings in ways that it cannot read."""
        values: list[ast.expr] = []

        def template(joined: ast.JoinedStr) -> str:
            text = ""
            for piece in joined.values:
                if isinstance(piece, ast.FormattedValue):
                    values.append(self.visit(piece.value))
                    text += "{" if piece.conversion < 0 else "{!" + chr(piece.conversion)
                    spec = piece.format_spec
                    text += f":{template(spec)}}}" if isinstance(spec, ast.JoinedStr) else "}"
                elif isinstance(piece, ast.Constant):
                    text += str(piece.value).replace("{", "{{").replace("}", "}}")
            return text

        method = ast.Attribute(ast.Constant(template(node)), "format", ast.Load())
        return ast.fix_missing_locations(ast.copy_location(ast.Call(method, values, []), node))
