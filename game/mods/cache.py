"""Keeps what reading the shipped mods has found, so that they are checked once and not at each start."""

import io
import pickle
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from typing import Any, TypeVar

import pydantic

from game.caches.files import CacheFile, stamp_of_game
from systems.grammar.behaviour import TYPES
from systems.grammar.effect import EFFECTS
from systems.grammar.filters import CRITERIA
from systems.shapes import Shape
from systems.world.model import SHAPES, shape_named
from systems.world.vocabulary import Registry, Vocabulary

T = TypeVar("T")

_WORDS: dict[str, Registry[str, Any]] = {table.name: table for table in (TYPES, EFFECTS, CRITERIA)}
"""Definitions hold these words themselves. Pickle cannot write them, so it writes their names."""


class ModCache:
    """Results that follow from the game's code and from the mods with these `stamps`.

    A mod with no stamp, as a player's is, turns it off: nothing is read, and nothing is saved.
    """

    def __init__(self, name: str, stamps: Sequence[str], vocabulary: Vocabulary | None = None) -> None:
        stamp = " ".join([stamp_of_game(), pydantic.VERSION, *stamps])
        self._file = CacheFile(name, stamp) if all(stamps) else None
        self._vocabulary = vocabulary or Vocabulary()
        data = self._file and self._file.read()
        self._results: dict[Hashable, Any] = _Unpickler(data, self._vocabulary).load() if data else {}
        self._saved = len(self._results)

    def get(self, key: Hashable, compute: Callable[[], T]) -> T:
        if key not in self._results:
            self._results[key] = compute()
        result: T = self._results[key]
        return result

    def save(self) -> None:
        if self._file and len(self._results) > self._saved:
            pickled = io.BytesIO()
            with suppress(pickle.PicklingError, AttributeError, TypeError):  # A field may hold a lambda.
                _Pickler(pickled, self._vocabulary).dump(self._results)
                self._file.write(pickled.getvalue())


class _Pickler(pickle.Pickler):
    def __init__(self, file: io.BytesIO, vocabulary: Vocabulary) -> None:
        super().__init__(file)
        self._names = {
            id(word): (table.name, name)
            for table in _WORDS.values()
            for name, word in vocabulary[table].items()
        }

    def persistent_id(self, value: object) -> tuple[str, str] | None:
        return (SHAPES.name, value.text) if type(value) is Shape else self._names.get(id(value))


class _Unpickler(pickle.Unpickler):
    def __init__(self, data: bytes, vocabulary: Vocabulary) -> None:
        super().__init__(io.BytesIO(data))
        self._vocabulary = vocabulary

    def persistent_load(self, written: tuple[str, str]) -> object:
        table, name = written
        if table == SHAPES.name:
            return shape_named(self._vocabulary, name)
        return self._vocabulary[_WORDS[table]][name]
