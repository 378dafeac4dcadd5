"""Derived values, each cached until something that it has read is written."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any, ClassVar, TypeVar, cast

F = TypeVar("F", bound=Callable[..., Any])
Reads = tuple[Hashable, ...]
"""Each is a type of component, a key of the index, or a place as `Store.place_of` gives it."""

_MOST_ENTRIES = 50_000


class Anything:
    """A reader declares this when it cannot say what it reads. No value that depends on it is cached."""


class StaleCache(AssertionError):
    """An audit found a cached value that is no longer right, so some reader has not declared a read."""


class _Entry:
    """It holds a value with all that it has read, or no reads while it is out of date."""

    __slots__ = ("reads", "value")

    def __init__(self) -> None:
        self.value: Any = None
        self.reads: set[Hashable] | None = None


class Cache:
    auditing: ClassVar[bool] = False

    def __init__(self) -> None:
        self.entries: defaultdict[Hashable, _Entry] = defaultdict(_Entry)
        self.readers: defaultdict[Hashable, set[_Entry]] = defaultdict(set)
        """It holds the entries that have read each thing."""
        self.reads: set[Hashable] | None = None
        """This collects the reads of the value that is being computed, if one is."""
        self.within: tuple[str, ...] = ()
        """These figures are being computed. Keys hold them, since a figure may depend on itself."""

    def declare(self, reads: Iterable[Hashable]) -> None:
        """Say what is being read, in code that a cached function may call."""
        if self.reads is not None:
            self.reads.update(reads)

    def forget(self, written: Hashable) -> None:
        for entry in self.readers.pop(written, ()):
            entry.reads = None

    def tidy(self) -> None:
        """Start afresh if there are too many entries. Those of deleted entities never go by themselves."""
        if len(self.entries) > _MOST_ENTRIES:
            self.entries.clear()
            self.readers.clear()

    def store(self, entry: _Entry, value: object, reads: set[Hashable]) -> None:
        entry.value, entry.reads = value, reads
        for read in reads:
            self.readers[read].add(entry)


def cached(*reads: Hashable) -> Callable[[F], F]:
    """Cache a function of a world and of hashable, positional arguments.

    `reads` are what it always reads, itself or through plain helpers. What the cached functions that it
    calls have read is added, and so is whatever is declared meanwhile.
    """

    def decorate(compute: F) -> F:
        @wraps(compute)
        def look_up(world: Any, *arguments: Hashable) -> Any:
            cache: Cache = world.cache
            entry, outer = cache.entries[compute, arguments, cache.within], cache.reads
            if (read := entry.reads) is not None:
                value = entry.value
                if Cache.auditing:
                    _audit(value, compute, world, arguments)
            else:
                read = cache.reads = set(reads)
                try:
                    value = compute(world, *arguments)
                finally:
                    cache.reads = outer
                if Anything not in read:
                    cache.store(entry, value, read)
            if outer is not None:
                outer |= read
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
