"""Lets a user's field import its own modules, which the rest of the process never sees.

Python's own import would keep a module after an edit, trust a stale `.pyc`, write `__pycache__`
into the project, and confuse two fields' helpers of one name.
"""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import module_from_spec
from pathlib import Path
from threading import RLock
from types import CodeType, ModuleType

from mkdocs_dither.fields.custom.code import Code

_ONE_AT_A_TIME = RLock()  # `sys.modules` is shared, and a field need not be safe in threads


class _FromSource(SourceFileLoader):
    def get_code(self, fullname: str) -> CodeType:
        return compile(self.get_data(self.path), self.path, "exec", dont_inherit=True)


class Imports:
    """The modules of one field, as they stood when it first asked for each."""

    def __init__(self, code: Code) -> None:
        self._main = code.main
        self._folders = list(dict.fromkeys(str(module.parent) for module in code.modules))
        self._names = {module.stem for module in code.modules}
        self._modules: dict[str, ModuleType] = {}

    def main(self) -> ModuleType:
        """Gives the module that holds the function. Only the first call runs it."""
        with self.in_force():
            if not isinstance(self._main, Path):
                return import_module(self._main)
            name = f"mkdocs_dither_field_{self._main.stem.replace('.', '_')}"
            if name not in sys.modules:
                self._names.add(name)
                _run(name, self._main)
            return sys.modules[name]

    @contextmanager
    def in_force(self) -> Iterator[None]:
        with _ONE_AT_A_TIME:
            others = self._take()
            sys.modules.update(self._modules)
            sys.meta_path.insert(0, self)
            try:
                yield
            finally:
                sys.meta_path.remove(self)
                self._modules = self._take()
                sys.modules.update(others)

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name.partition(".")[0] not in self._names:
            return None
        spec = PathFinder.find_spec(name, path or self._folders)
        if spec and isinstance(spec.loader, SourceFileLoader):
            spec.loader = _FromSource(name, spec.loader.path)
        return spec

    def _take(self) -> dict[str, ModuleType]:
        """Removes those that have our names. A compiled module stays, as it cannot load twice."""
        return {
            name: sys.modules.pop(name)
            for name, module in sys.modules.copy().items()
            if name.partition(".")[0] in self._names
            and (getattr(module, "__file__", None) or ".py").endswith(".py")
        }


def _run(name: str, path: Path) -> None:
    loader = _FromSource(name, str(path))
    module = module_from_spec(ModuleSpec(name, loader, origin=str(path)))
    module.__file__ = str(path)
    sys.modules[name] = module  # dataclasses look their module up here
    try:
        loader.exec_module(module)
    except BaseException:
        del sys.modules[name]
        raise
