"""Keeps the bytecode of the methods that `dataclasses` writes.

Python caches a module's bytecode, but compiles these methods at each start, which is a third of our imports.
"""

import dataclasses
import marshal
from collections.abc import Iterator
from contextlib import contextmanager
from types import CodeType
from typing import Any

from game.caches.files import CacheFile


@contextmanager
def cached_methods(name: str) -> Iterator[None]:
    """Give `dataclasses` an `exec` that looks up its source text, so that no entry can go stale."""
    file = CacheFile(f"{name}.methods")
    known: dict[str, CodeType] = marshal.loads(data) if (data := file.read()) else {}
    used: dict[str, CodeType] = {}

    def execute(source: str, *namespaces: dict[str, Any]) -> None:
        used[source] = known.get(source) or compile(source, "<string>", "exec", dont_inherit=True)
        exec(used[source], *namespaces)

    vars(dataclasses)["exec"] = execute
    try:
        yield
    finally:
        del vars(dataclasses)["exec"]
    if not used.keys() <= known.keys():
        file.write(marshal.dumps(used))
