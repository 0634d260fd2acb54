"""Bit tricks are bracketed, since few readers know how `&`, `<<` and `+` rank."""

import ast
from pathlib import Path

from seqboard_base.firmware_path import FIRMWARE

BITWISE = (ast.BitAnd, ast.BitOr, ast.BitXor, ast.LShift, ast.RShift)


def is_bitwise(node):
    return isinstance(node, ast.BinOp) and isinstance(node.op, BITWISE)


def mixed_operands(node):
    if isinstance(node, ast.Compare):
        return list(filter(is_bitwise, [node.left, *node.comparators]))
    if not is_bitwise(node):
        return []
    operands = [each for each in (node.left, node.right) if isinstance(each, ast.BinOp)]
    return [each for each in operands if type(each.op) is not type(node.op)]


def unbracketed(source):
    lines = [line.encode() for line in source.splitlines()]

    def is_bracketed(node):
        before = b"".join([*lines[: node.lineno - 1], lines[node.lineno - 1][: node.col_offset]])
        after = lines[node.end_lineno - 1][node.end_col_offset :] + b"".join(
            lines[node.end_lineno :]
        )
        return before.rstrip().endswith(b"(") and after.lstrip().startswith(b")")

    nodes = ast.walk(ast.parse(source))
    return [each for node in nodes for each in mixed_operands(node) if not is_bracketed(each)]


def test_no_bit_trick_in_the_firmware_rests_on_precedence():
    for path in Path(FIRMWARE).rglob("*.py"):
        found = unbracketed(path.read_text(encoding="utf-8"))
        assert [ast.unparse(node) for node in found] == [], path


def test_one_that_did_would_be_found():
    assert len(unbracketed("a = b + 1 << 9\nc = d & 3 == 1")) == 2
    assert unbracketed("a = (b + 1) << 9 << 1\nc: int | None = d * 2 + 1") == []
