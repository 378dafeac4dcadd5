"""An ordered collection that the game and, later, mods add to."""

from collections.abc import Iterator
from typing import Generic, TypeVar

T = TypeVar("T")


class Registry(Generic[T]):
    """`noun` names an entry in errors."""

    def __init__(self, noun: str) -> None:
        self._noun = noun
        self._entries: dict[str, T] = {}

    def add(self, name: str, entry: T, *, before: str | None = None) -> None:
        """Adds the entry at the end, or in front of another."""
        if name in self._entries:
            raise ValueError(f'There is already a {self._noun} "{name}".')
        entries = list(self._entries.items())
        place = len(entries) if before is None else entries.index((before, self[before]))
        entries.insert(place, (name, entry))
        self._entries = dict(entries)

    def __getitem__(self, name: str) -> T:
        if name not in self._entries:
            raise LookupError(f'There is no {self._noun} "{name}".')
        return self._entries[name]

    def __iter__(self) -> Iterator[T]:
        return iter(self._entries.values())
