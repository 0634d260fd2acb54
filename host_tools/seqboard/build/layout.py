"""Sorts the modules into files, so that each part loads just what it needs.

Modules that the same parts need go together. They are then cut into files small enough that the
pads can be read between any two, and ordered so that a file needs only files before it.
"""

import ast
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from graphlib import CycleError, TopologicalSorter

from seqboard.build.modules import Module, is_native

CORE = "core"
# In the units of `weight`. Such a file takes the Pico about 25 ms to load.
_HEAVIEST_FILE = 6000
_NATIVE_FACTOR = 3


@dataclass(eq=False)
class File:
    name: str
    parts: frozenset[str]  # those that need it
    modules: list[Module] = field(default_factory=list)


def lay_out(
    needs: Mapping[Module, list[Module]], roots: Mapping[str, Iterable[Module]]
) -> list[File]:
    """`roots` has the modules that each part starts from, and the `CORE`."""
    users: dict[Module, set[str]] = {}
    for part, modules in roots.items():
        for module in _in_order(needs, modules):
            users.setdefault(module, set()).add(part)
    groups: dict[frozenset[str], list[Module]] = {}
    for module, parts in users.items():
        groups.setdefault(frozenset({CORE} if CORE in parts else parts), []).append(module)
    files: list[File] = []
    # A module's parts are among those of anything that it needs.
    for group in sorted(groups, key=lambda each: (CORE not in each, -len(each))):
        total = sum(map(weight, groups[group]))
        even_share = total / -(-max(total, 1) // _HEAVIEST_FILE)
        filled = 0
        for module in groups[group]:
            size = weight(module)
            is_full = filled + size > _HEAVIEST_FILE or filled >= even_share
            if module is groups[group][0] or (filled and size and is_full):
                files.append(File(f"fw{len(files) + 1}", group))
                filled = 0
            files[-1].modules.append(module)
            filled += size
    return files


def _in_order(needs: Mapping[Module, list[Module]], roots: Iterable[Module]) -> list[Module]:
    """Each after those that it needs, and close to them, so that files import few names."""
    order: dict[Module, None] = {}

    def take(module: Module) -> None:
        if module not in order:
            for needed in needs[module]:
                take(needed)
            order[module] = None

    for root in roots:
        take(root)
    return list(order)


def circle_in(needs: Mapping[Module, list[Module]]) -> list[Module]:
    """Modules that each need the one before, or none."""
    try:
        TopologicalSorter(needs).prepare()
    except CycleError as error:
        return list(error.args[1])
    return []


def weight(module: Module) -> int:
    """About the bytes that it compiles to."""
    total = 0
    for node in ast.walk(module.tree):
        total += isinstance(node, ast.expr | ast.stmt | ast.arg) * 2
        if isinstance(node, ast.Constant) and isinstance(node.value, str | bytes):
            total += len(node.value)
        elif isinstance(node, ast.FunctionDef) and is_native(node):
            total += _NATIVE_FACTOR * len(list(ast.walk(node)))
    return total
