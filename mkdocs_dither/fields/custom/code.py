"""Finds the Python files of a user's field without running them, as a warm build must."""

import ast
import sys
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path

from mkdocs_dither.errors import DitherError
from mkdocs_dither.fields.catalog import entry_point, own_file

NEVER_BESIDE = sys.stdlib_module_names | {"mkdocs_dither", "numpy", "PIL"}


@dataclass(frozen=True)
class Code:
    """A field's own file or installed package, and the modules beside it that it imports."""

    main: Path | str  # the file that holds the function, or the name of an installed module
    function: str
    modules: tuple[Path, ...]  # each a `.py` file or the folder of a package
    release: str = ""  # of an installed package; it changes with the data files too

    @property
    def paths(self) -> tuple[Path, ...]:
        return (self.main, *self.modules) if isinstance(self.main, Path) else self.modules

    def digest(self) -> str:
        """Hashes its files as they stand now. May raise OSError."""
        digest = sha256(self.release.encode())
        for file in (file for path in self.paths for file in _files(path)):
            digest.update(sha256(file.read_bytes()).digest())
        return digest.hexdigest()


def code_of(field: str) -> Code:
    """Finds the code of a `Recipe.field` that is not built in."""
    if own := own_file(field):
        return Code(*own, _imported_beside(own[0]))
    entry = entry_point(field)
    package = entry.module.partition(".")[0]
    spec = find_spec(package)  # that of a submodule would run the package
    places = spec and (spec.submodule_search_locations or (spec.origin and [spec.origin]))
    if not places:
        raise DitherError(f"field `{field}`: there is no module `{package}`. Reinstall it.")
    release = entry.dist and (entry.dist.version, entry.dist.read_text("RECORD"))
    modules = tuple(map(Path, places))
    return Code(entry.module, entry.attr or "", modules, repr(release))


def _imported_beside(main: Path) -> tuple[Path, ...]:
    found: list[Path] = []
    waiting = [main]
    while waiting:
        file = waiting.pop()
        for name in sorted(_imported_names(file) - NEVER_BESIDE):
            module = _module_in(main.parent, name)
            if module and module != file and module not in found:
                found.append(module)
                waiting += _files(module)
    return tuple(found)


def _module_in(folder: Path, name: str) -> Path | None:
    """Finds a module as Python does: a folder with no `__init__.py` yields to a package."""
    package, file = folder / name, folder / f"{name}.py"
    if (package / "__init__.py").is_file():
        return package
    if file.is_file():
        return file
    if package.is_dir() and not ((spec := find_spec(name)) and spec.origin):
        return package
    return None


def _files(module: Path) -> list[Path]:
    # An editor's lock file is a link to nowhere.
    return sorted(filter(Path.is_file, module.rglob("*.py"))) if module.is_dir() else [module]


def _imported_names(file: Path) -> frozenset[str]:
    try:
        return _names_in(file.read_bytes())
    except (OSError, SyntaxError, ValueError):  # running the file will tell
        return frozenset()


@lru_cache(maxsize=256)
def _names_in(source: bytes) -> frozenset[str]:
    with warnings.catch_warnings(action="ignore"):
        tree = ast.parse(source)
    return frozenset(name.partition(".")[0] for name in _imports(tree))


def _imports(tree: ast.AST) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module
