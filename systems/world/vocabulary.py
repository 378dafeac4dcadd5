"""The vocabulary: every word that content can use, and every function that the engine calls by name."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import TYPE_CHECKING, Any, Generic, TypeVar, cast

K = TypeVar("K")
V = TypeVar("V")
F = TypeVar("F", bound=Callable[..., Any])


@dataclass(frozen=True, eq=False)
class Registry(Generic[K, V]):
    """It names one table of the vocabulary. Each is declared beside the class of its words."""

    name: str


class Vocabulary(defaultdict[Registry[Any, Any], dict[Any, Any]]):
    """`vocabulary[EFFECTS]` is a table. Mods add to a copy while they load, and after that none changes."""

    def __init__(self) -> None:
        super().__init__(dict)
        self.derived: dict[object, Any] = {}

    if TYPE_CHECKING:

        def __getitem__(self, registry: Registry[K, V], /) -> dict[K, V]: ...

    def copy(self) -> "Vocabulary":
        copy = Vocabulary()
        copy.update({registry: dict(table) for registry, table in self.items()})
        return copy


def derived(compute: F) -> F:
    """Cache a function of a vocabulary and of hashable, positional arguments."""

    @wraps(compute)
    def look_up(vocabulary: Vocabulary, *arguments: object) -> Any:
        key = (compute, arguments)
        if key not in vocabulary.derived:
            vocabulary.derived[key] = compute(vocabulary, *arguments)
        return vocabulary.derived[key]

    return cast(F, look_up)
