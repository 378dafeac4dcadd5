"""Derived values, each cached until a type of component that it has read is written."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any, ClassVar, TypeVar, cast

F = TypeVar("F", bound=Callable[..., Any])
Reads = tuple[type, ...]
_Entry = tuple[Any, frozenset[type]]


class Anything:
    """A reader declares this when it cannot say what it reads. No value that depends on it is cached."""


class StaleCache(AssertionError):
    """An audit found a cached value that is no longer right, so some reader has not declared a read."""


class Cache:
    auditing: ClassVar[bool] = False

    def __init__(self) -> None:
        self.entries: dict[Hashable, _Entry] = {}
        self.watched: set[type] = set()
        """A write of one of these types must be followed by `forget`."""
        self.reads: set[type] | None = None
        """This collects the reads of the value that is being computed, if one is."""
        self.within: tuple[str, ...] = ()
        """These figures are being computed. Keys hold them, since a figure may depend on itself."""
        self._keys_by_reads: dict[frozenset[type], list[Hashable]] = {}

    def declare(self, reads: Iterable[type]) -> None:
        """Say what is being read, in code that a cached function may call."""
        if self.reads is not None:
            self.reads.update(reads)

    def forget(self, written: type) -> None:
        self.watched.discard(written)
        for reads in [reads for reads in self._keys_by_reads if written in reads]:
            for key in self._keys_by_reads.pop(reads):
                del self.entries[key]

    def fill(self, key: Hashable, declared: Reads, compute: Callable[..., Any], *arguments: object) -> _Entry:
        outer = self.reads
        self.reads = collected = set(declared)
        try:
            entry = compute(*arguments), (reads := frozenset(collected))
        finally:
            self.reads = outer
        if Anything not in reads and key not in self.entries:
            self.entries[key] = entry
            if reads not in self._keys_by_reads:
                self._keys_by_reads[reads] = []
                self.watched |= reads
            self._keys_by_reads[reads].append(key)
        return entry


def cached(*reads: type) -> Callable[[F], F]:
    """Cache a function of a world and of hashable, positional arguments.

    `reads` are the types of component that it reads, itself or through plain helpers. What the cached
    functions that it calls have read is added, and so is whatever is passed to `Cache.declare` meanwhile.
    """

    def decorate(compute: F) -> F:
        @wraps(compute)
        def look_up(world: Any, *arguments: Hashable) -> Any:
            cache: Cache = world.cache
            key = (compute, arguments, cache.within)
            entry = cache.entries.get(key)
            if entry is None:
                entry = cache.fill(key, reads, compute, world, *arguments)
            elif Cache.auditing:
                _audit(entry[0], compute, world, arguments)
            if cache.reads is not None:
                cache.reads |= entry[1]
            return entry[0]

        return cast(F, look_up)

    return decorate


def _audit(value: object, compute: Callable[..., Any], world: Any, arguments: tuple[Hashable, ...]) -> None:
    real, world.cache = world.cache, Cache()
    world.cache.within = real.within
    try:
        with auditing(False):
            fresh = compute(world, *arguments)
    finally:
        world.cache = real
    if fresh != value:
        raise StaleCache(f"{compute.__name__}{arguments} is cached as {value!r:.200}, but is {fresh!r:.200}")


@contextmanager
def auditing(on: bool = True) -> Iterator[None]:
    """Compute every cached value again whenever it is used, and raise `StaleCache` if it differs."""
    before, Cache.auditing = Cache.auditing, on
    try:
        yield
    finally:
        Cache.auditing = before
