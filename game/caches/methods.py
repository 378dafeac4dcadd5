"""Keeps the bytecode of the methods that `dataclasses` writes, and of the shipped mods' Python.

Python caches a module's bytecode, but compiles these at each start, which is a third of our imports.
"""

import dataclasses
import marshal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import CodeType
from typing import Any

from game.caches.files import CacheFile

Compiler = Callable[[str, str], CodeType]
"""It is given source text, and the name of its file."""


def compile_afresh(source: str, file: str) -> CodeType:
    return compile(source, file, "exec", dont_inherit=True)


@contextmanager
def cached_methods(name: str) -> Iterator[Compiler]:
    """Gives a compiler, which `dataclasses` uses too. It looks up source text, so no entry can go stale."""
    cache = CacheFile(f"{name}.bytecode")
    known: dict[tuple[str, str], CodeType] = marshal.loads(data) if (data := cache.read()) else {}
    used: dict[tuple[str, str], CodeType] = {}

    def compiled(source: str, file: str) -> CodeType:
        used[source, file] = known.get((source, file)) or compile_afresh(source, file)
        return used[source, file]

    def execute(source: str, *namespaces: dict[str, Any]) -> None:
        exec(compiled(source, "<string>"), *namespaces)

    vars(dataclasses)["exec"] = execute
    try:
        yield compiled
    finally:
        del vars(dataclasses)["exec"]
    if not used.keys() <= known.keys():
        cache.write(marshal.dumps(used))
