"""Links the firmware's many modules into a few files, which take far less heap and time to load.

    modules      reads each module, and drops what only people and mypy need
    resolver     folds the constants, and gives each global a name that no other has
    code_parts   reads which parts there are
    layout       sorts the modules into files
    short_names  shortens every name that it safely can
    line_map     writes the files, and the map back to the source

The result is still Python. `compiler` or MicroPython's own build takes it from there.
"""

import ast
from collections.abc import Mapping

from seqboard.build import layout, line_map
from seqboard.build.code_parts import LOADER, PartTable, Reference
from seqboard.build.layout import CORE, File
from seqboard.build.line_map import Origin
from seqboard.build.modules import PACKAGE, Module, read_module
from seqboard.build.resolver import Resolver
from seqboard.build.scopes import Definition, name_in
from seqboard.build.short_names import ShortNames
from seqboard.build.symbols import Symbols, is_ours, is_symbol, module_of, origin_of

MAIN = "main.py"
# For these, `import` searches the flash for a file first. With a `u` in front it does not.
_BUILT_IN = "array binascii collections errno io json machine os select socket struct time"


class Linked:
    def __init__(self, sources: Mapping[str, bytes], folder: str = PACKAGE) -> None:
        """`sources` are by their paths, and `folder` is where the board will find the files."""
        self.folder = folder
        modules = _read(sources)
        self.symbols = symbols = Symbols(modules)
        resolvers = {each: Resolver(symbols, each, each.name == LOADER) for each in modules}
        for module, resolver in resolvers.items():
            resolver.visit(module.tree)
        table = PartTable(symbols)
        references = [each for module in modules for each in table.references_in(module)]
        main = symbols.modules["main"]
        self._needs = _needs(symbols, resolvers)
        # main.py stays a file of its own, and stays source, since MicroPython starts no other.
        roots = {CORE: [*table.also_core, *self._needs[main]]} | {part: [] for part in table.places}
        for reference in references:
            for part in reference.parts:
                roots[part].append(symbols.modules[module_of(reference.symbol)])
        self.layout = layout.lay_out(self._needs, roots)
        self.places = table.places
        self.file_of = {module.name: file for file in self.layout for module in file.modules}
        main_file = File("main", frozenset(), [main])
        self._write(table, references, main_file)
        self.files = {
            name: content for name, content in sources.items() if not _is_linked(name)
        } | self.files

    def files_of(self, part: str) -> list[str]:
        return [file.name for file in self.layout if part in file.parts]

    def _write(self, table: PartTable, references: list[Reference], main: File) -> None:
        files = [*self.layout, main]
        origins: dict[ast.AST, Origin] = {}
        for module in self.symbols.modules.values():
            origins |= line_map.origins_in(module.path, module.tree)
        foreign = {file: self._symbols_from_others(file) for file in files}
        numbers = {part: chr(ord("A") + number) for number, part in enumerate(self.places)}
        linked = {
            numbers[part]: (self.places[part], tuple(self.files_of(part))) for part in numbers
        }
        table.fill_in("_LINKED", linked)
        table.fill_in("_PACKAGE", "")
        self.names = names = ShortNames(files)
        names.apply()
        for node, symbol, parts in references:
            file = self.file_of[module_of(symbol)]
            part = "" if CORE in file.parts else numbers[parts[0]] + "/"
            node.value = f"{part}{file.name}:{names.symbols[symbol]}"
        self.files: dict[str, bytes] = {}
        self.origins: dict[str, list[Origin]] = {}  # by path, for each line
        for file in files:
            start = self.preamble(self.files_of(CORE)) if file is main else ""
            for origin, symbols in foreign[file].items():
                start += (
                    f"from {origin} import {', '.join(map(names.symbols.__getitem__, symbols))}\n"
                )
            body = ast.parse(start).body + _joined(file)
            path = MAIN if file is main else f"{PACKAGE}/{file.name}.py"
            text, self.origins[path] = line_map.written(body, origins)
            self.files[path] = text.encode()
        by_name = zip((file.name for file in files), self.origins.values(), strict=True)
        self.files[f"{PACKAGE}/{line_map.MAP_FILE}"] = line_map.packed(by_name)
        self.files[MAIN] = self.files.pop(MAIN)

    def preamble(self, files: list[str]) -> str:
        """Code that lets a program import these files. One by one, so that no import nests."""
        path = f"__import__('sys').path.insert(0, {self.folder!r})\n"
        return path + "".join(f"import {name}\n" for name in files)

    def _symbols_from_others(self, file: File) -> dict[str, list[str]]:
        found: dict[str, dict[str, None]] = {}
        own = {module.name for module in file.modules}
        for module in file.modules:
            for name in map(name_in, ast.walk(module.tree)):
                if name and is_symbol(name) and module_of(name) not in own:
                    found.setdefault(self.file_of[module_of(name)].name, {})[name] = None
        return {origin: list(symbols) for origin, symbols in found.items()}


def _is_linked(path: str) -> bool:
    return path == MAIN or (path.startswith(PACKAGE + "/") and path.endswith(".py"))


def _read(sources: Mapping[str, bytes]) -> list[Module]:
    texts = {path: text for path, text in sources.items() if path.endswith(".py")}
    for path in filter(_is_linked, list(texts)):  # a folder is a package, even with no such file
        while "/" in path:
            path = path.rpartition("/")[0]
            texts.setdefault(f"{path}/__init__.py", b"")
    modules = [read_module(path, text) for path, text in sorted(texts.items())]
    for module in modules:
        if not _is_linked(module.path):
            _refuse_imports_of_the_firmware(module)
    return [module for module in modules if _is_linked(module.path)]


def _refuse_imports_of_the_firmware(module: Module) -> None:
    for node in ast.walk(module.tree):
        named = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
        named += [origin_of(module, node)] if isinstance(node, ast.ImportFrom) else []
        if any(map(is_ours, named)):
            module.refuse(node, f"only main.py and files in {PACKAGE}/ can import the firmware")


def _needs(symbols: Symbols, resolvers: dict[Module, Resolver]) -> dict[Module, list[Module]]:
    """What a module imports only for constants or annotations, it does not need."""
    rebound = {symbol for resolver in resolvers.values() for symbol in resolver.rebound}
    needs = {}
    for module, resolver in resolvers.items():
        for symbol in rebound & resolver.uses.keys():
            cause = f"{symbol.replace(':', '.')} changes, so only its own module can use it"
            module.refuse(resolver.uses[symbol], cause)
        named = [symbols.modules[name] for name in sorted(resolver.imported)]
        used = [symbols.modules[name] for name in sorted(set(map(module_of, resolver.uses)))]
        needs[module] = [each for each in [*used, *filter(_acts, named)] if each is not module]
    if circle := layout.circle_in(needs):
        uses = resolvers[circle[1]].uses
        use = next((uses[each] for each in uses if module_of(each) == circle[0].name), ast.Pass())
        names = ", which needs ".join(each.name for each in reversed(circle))
        circle[1].refuse(use, f"imports go round in a circle: {names}")
    return needs


def _acts(module: Module) -> bool:
    """Whether importing it may do more than define things."""
    return not all(map(_only_defines, module.tree.body))


def _only_defines(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.Assign):
        return all(isinstance(each, ast.Name | ast.Tuple) for each in statement.targets)
    return isinstance(statement, Definition | ast.Import | ast.ImportFrom)


def _joined(file: File) -> list[ast.stmt]:
    body = [statement for module in file.modules for statement in module.tree.body]
    for node in ast.walk(ast.Module(body, [])):
        if isinstance(node, ast.ImportFrom) and node.module in _BUILT_IN.split():
            node.module = f"u{node.module}"
        for alias in node.names if isinstance(node, ast.Import) else ():
            if alias.name in _BUILT_IN.split():
                alias.asname, alias.name = alias.asname or alias.name, "u" + alias.name
    return body
