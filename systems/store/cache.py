"""Derived values, each cached until a type of component that it has read is written."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import cache, wraps
from typing import Any, ClassVar, TypeVar, cast

F = TypeVar("F", bound=Callable[..., Any])
Reads = tuple[type, ...]
_Entry = tuple[Any, int]
"""It is a value, with a bit set for each type of component that it has read."""

_bits: dict[type, int] = {}


class Anything:
    """A reader declares this when it cannot say what it reads. No value that depends on it is cached."""


class StaleCache(AssertionError):
    """An audit found a cached value that is no longer right, so some reader has not declared a read."""


@cache
def _mask(reads: Reads) -> int:
    return sum(_bits.setdefault(kind, 1 << len(_bits)) for kind in dict.fromkeys(reads))


_UNCACHEABLE = _mask((Anything,))


class Cache:
    auditing: ClassVar[bool] = False

    def __init__(self) -> None:
        self.entries: dict[Hashable, _Entry] = {}
        self.watched: set[type] = set()
        """A write of one of these types must be followed by `forget`."""
        self.reads: int | None = None
        """This collects the reads of the value that is being computed, if one is."""
        self.within: tuple[str, ...] = ()
        """These figures are being computed. Keys hold them, since a figure may depend on itself."""
        self._keys_by_reads: dict[int, list[Hashable]] = {}

    def declare(self, reads: Reads) -> None:
        """Say what is being read, in code that a cached function may call."""
        if self.reads is not None:
            self.reads |= _mask(reads)

    def forget(self, written: type) -> None:
        self.watched.discard(written)
        bit = _bits[written]
        for reads in [reads for reads in self._keys_by_reads if reads & bit]:
            for key in self._keys_by_reads.pop(reads):
                self.entries.pop(key, None)

    def store(self, key: Hashable, value: object, reads: int) -> None:
        self.entries[key] = value, reads
        if reads not in self._keys_by_reads:
            self._keys_by_reads[reads] = []
            self.watched.update(_kinds(reads))
        self._keys_by_reads[reads].append(key)


@cache
def _kinds(mask: int) -> Reads:
    return tuple(kind for kind, bit in _bits.items() if mask & bit)


def cached(*reads: type) -> Callable[[F], F]:
    """Cache a function of a world and of hashable, positional arguments.

    `reads` are the types of component that it reads, itself or through plain helpers. What the cached
    functions that it calls have read is added, and so is whatever is passed to `Cache.declare` meanwhile.
    """

    declared = _mask(reads)

    def decorate(compute: F) -> F:
        @wraps(compute)
        def look_up(world: Any, *arguments: Hashable) -> Any:
            cache: Cache = world.cache
            key, outer = (compute, arguments, cache.within), cache.reads
            if (entry := cache.entries.get(key)) is not None:
                value, read = entry
                if Cache.auditing:
                    _audit(value, compute, world, arguments)
            else:
                cache.reads = declared
                try:
                    value, read = compute(world, *arguments), cache.reads
                finally:
                    cache.reads = outer
                if not read & _UNCACHEABLE:
                    cache.store(key, value, read)
            if outer is not None:
                cache.reads = outer | read
            return value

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
