"""Refuses a part that keeps something in a global, which it would forget when it is dropped."""

import ast

from seqboard.build.layout import CORE, File
from seqboard.build.pieces import Pieces
from seqboard.build.scopes import Definition

# The methods by which a list, a dictionary, a set or a bytearray changes.
_CHANGING = {"add", "append", "clear", "discard", "extend", "insert", "pop", "popitem", "remove"}
_CHANGING |= {"reverse", "setdefault", "sort", "update"}


def refuse_any(pieces: Pieces, files: list[File]) -> None:
    core = {piece for file in files if CORE in file.parts for piece in file.pieces}
    for piece in (piece for file in files for piece in file.pieces):
        for node in piece.nodes if isinstance(piece.node, Definition) else ():
            symbol = _global_changed_by(node)
            if any(each not in core for each in pieces.defining.get(symbol, ())[:1]):
                piece.module.refuse(
                    node,
                    f"{symbol.partition(':')[2]} is changed here, but would start afresh whenever"
                    " its part is loaded. Keep the value in an object that lasts, such as the app",
                )


def _global_changed_by(node: ast.AST) -> str:
    match node:
        case ast.Name(ctx=ast.Store() | ast.Del()):
            return node.id
        case (
            ast.Attribute(ctx=ast.Store() | ast.Del()) | ast.Subscript(ctx=ast.Store() | ast.Del())
        ):
            within: ast.expr = node
        case ast.Call(ast.Attribute(within, method)) if method in _CHANGING:
            pass
        case _:
            return ""
    while isinstance(within, ast.Attribute | ast.Subscript):
        within = within.value
    return within.id if isinstance(within, ast.Name) else ""
