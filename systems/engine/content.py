"""All the loaded definitions, with the vocabulary that they are written in."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeVar

from systems.engine.names import BASE, unknown
from systems.vocabulary.behaviour import Behaviour, Definition
from systems.vocabulary.filters import ANYTHING
from systems.vocabulary.hands import HandDef
from systems.vocabulary.registry import Vocabulary
from systems.vocabulary.shapes import SELF
from systems.vocabulary.words import Words

D = TypeVar("D", bound=Definition)


class UnknownId(ValueError):
    """An id that a user gave names nothing. The message suggests the nearest."""


@dataclass(frozen=True, eq=False)
class Content:
    """`definitions` are in load order. `mods` maps each loaded mod's id to its version."""

    vocabulary: Vocabulary
    definitions: Mapping[str, Definition]
    mods: Mapping[str, str]
    derived: dict[Any, Any] = field(default_factory=dict, repr=False)
    """Results that depend on the content alone, shared by every run that uses it."""

    def __getitem__(self, identifier: str) -> Definition:
        return self.definitions[identifier]

    @cached_property
    def behaviours(self) -> dict[str, Behaviour]:
        return {key: value for key, value in self.definitions.items() if isinstance(value, Behaviour)}

    def get(self, identifier: str, kind: type[D]) -> D:
        """The definition with this full id, which is known to be of this class."""
        definition = self.definitions[identifier]
        assert isinstance(definition, kind), f"{identifier} is not of the type {kind.type}"
        return definition

    def hand(self, identifier: str) -> HandDef:
        return self.get(identifier, HandDef)

    def all(self, kind: type[D], pool: str | None = None) -> tuple[D, ...]:
        """Every definition of this class; with `pool`, those that may be drawn from it."""
        if (kind, pool) not in self.derived:
            found = (d for d in self.definitions.values() if isinstance(d, kind))
            self.derived[kind, pool] = tuple(d for d in found if pool is None or pool in d.pools)
        result: tuple[D, ...] = self.derived[kind, pool]
        return result

    def resolve(self, name: str, *types: str) -> str:
        """The full id that a user means, of one of these types if any are given. Raises `UnknownId`."""
        for identifier in (name, f"{BASE}:{name}"):
            if identifier in self.definitions and (not types or self[identifier].type in types):
                return identifier
        known = (key for key, definition in self.definitions.items() if not types or definition.type in types)
        raise UnknownId(unknown(types[0].replace("_", " ") if types else "id", name, known))

    def words(self, identifier: str, level: int = 1) -> Words:
        definition = self[identifier]
        if not isinstance(definition, Behaviour):
            return Words(self, definition.type, level, SELF, ANYTHING)
        shape = definition.shape.widened(definition.reach_at(level))
        return Words(self, definition.type, level, shape, definition.filter)

    def describe(self, identifier: str, level: int = 1) -> str:
        """Its generated description, with no run going. A drawback is left to `drawback`."""
        return self[identifier].describe(self.words(identifier, level))

    def drawback(self, identifier: str) -> str:
        definition = self[identifier]
        if not isinstance(definition, Behaviour):
            return ""
        return definition.describe_drawback(self.words(identifier))
