"""Running a mod's Python. It is read like any other of its files, and leaves nothing in its folder."""

import sys
import traceback
from dataclasses import FrozenInstanceError
from functools import partial
from hashlib import blake2b
from importlib.machinery import FileFinder, SourceFileLoader
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from game.caches.methods import Compiler
from game.mods.documents import decode
from game.mods.packages import Package
from game.mods.problems import Unreadable
from systems.store.errors import summary


def _print_aside(*values: object, **options: Any) -> None:
    """A mod's `print` goes to standard error, where it cannot spoil JSON."""
    print(*values, **{"file": sys.stderr, **options})


class _Loader(SourceFileLoader):
    def __init__(self, compiler: Compiler, name: str, path: str) -> None:
        super().__init__(name, path)
        self._compiler = compiler

    def exec_module(self, module: ModuleType) -> None:
        vars(module)["print"] = _print_aside
        super().exec_module(module)

    def get_code(self, fullname: str) -> CodeType:
        return self._compiler(decode(self.get_data(self.path)), self.path)


def import_package(package: Package, compiler: Compiler) -> ModuleType:
    """The mod's `__init__.py` as a package, which is empty without one. It runs again once it has changed."""
    sources = sorted(name for name in package.names if name.endswith(".py"))
    digest = blake2b(bytes(package.folder), digest_size=8)
    for source in sources:
        digest.update(package.read(source))
    name = f"tumbleplot_mod_{digest.hexdigest()}"
    if name in sys.modules:
        return sys.modules[name]
    loader: Any = partial(_Loader, compiler)
    for folder in {str((package.folder / source).parent) for source in sources}:
        sys.path_importer_cache[folder] = FileFinder(folder, (loader, [".py"]))
    start = str(package.folder / "__init__.py")
    spec = spec_from_file_location(name, start, loader=loader(name, start))
    assert spec is not None and spec.loader is not None
    module = sys.modules[name] = module_from_spec(spec)
    try:
        if "__init__.py" in sources:
            spec.loader.exec_module(module)
    except BaseException:
        del sys.modules[name]
        raise
    return module


def blame(error: BaseException, folder: Path | None) -> Unreadable:
    """An exception as a problem at the last line of the mod's own that it passed through."""
    places = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    message = summary(error) + _fix_for(error, folder)
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno))
        message = f"{type(error).__name__}: {error.msg}"
    for file, line in reversed(places):
        if folder and Path(file).is_relative_to(folder):
            return Unreadable(message, Path(file).relative_to(folder).as_posix(), line)
    return Unreadable(message)


def _fix_for(error: BaseException, folder: Path | None) -> str:
    if isinstance(error, FrozenInstanceError):
        return "; make a new one with dataclasses.replace, and give it to world.add"
    if isinstance(error, ModuleNotFoundError) and folder and (folder / f"{error.name}.py").is_file():
        return f"; a mod's own file takes a dot: from .{error.name} import ..."
    return ""
