"""The vocabulary: every word that content can use, and every function that the engine calls by name."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, fields, replace
from fractions import Fraction
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal

from pydantic import BaseModel, TypeAdapter, create_model

from components.core import Entity
from components.events import Event
from systems.engine.figures import Figure
from systems.engine.numbers import short_text
from systems.engine.schedule import Hook, Phase
from systems.vocabulary.behaviour import Definition
from systems.vocabulary.counts import Counter
from systems.vocabulary.effect import Effect
from systems.vocabulary.filters import Criterion, Noun
from systems.vocabulary.model import Model
from systems.vocabulary.shapes import Shape, ShapeKind, parse_shape
from systems.vocabulary.triggers import TriggerKind
from systems.vocabulary.words import Words

if TYPE_CHECKING:
    from systems.engine.command import Command
    from systems.engine.world import World

Section = Literal["dice", "items", "slots"]


@dataclass(frozen=True)
class ComponentKind:
    """A component that saves know by name. With a `text`, content may attach it.

    The text describes it: a sentence that may hold its fields in braces, or a function.
    """

    name: str
    cls: Any
    text: str | Callable[[Any, Words], str] | None = None

    @cached_property
    def adapter(self) -> TypeAdapter[object]:
        return TypeAdapter(self.cls)


@dataclass(frozen=True)
class HandTest:
    """A mod's test of the sorted faces of some dice, and the words for it."""

    test: Callable[[tuple[int, ...]], bool]
    text: str


@dataclass(frozen=True)
class StateField:
    """A field that a mod adds to the state, or to each entry of a `section`. None leaves it out."""

    name: str
    mod: str
    section: Section | None
    read: Callable[[World, Entity], object]


@dataclass
class Vocabulary:
    """Mods add to a copy of the standard one while they load. After that it does not change."""

    types: dict[str, type[Definition]] = field(default_factory=dict)
    components: dict[str, ComponentKind] = field(default_factory=dict)
    effects: dict[str, type[Effect]] = field(default_factory=dict)
    triggers: dict[str, TriggerKind] = field(default_factory=dict)
    criteria: dict[str, Criterion] = field(default_factory=dict)
    counters: dict[str, Counter] = field(default_factory=dict)
    shapes: dict[str, ShapeKind] = field(default_factory=dict)
    figures: dict[str, Figure[Any]] = field(default_factory=dict)
    hand_tests: dict[str, HandTest] = field(default_factory=dict)
    commands: dict[str, type[Command]] = field(default_factory=dict)
    preventable: dict[str, str] = field(default_factory=dict)
    schedule: dict[Phase, tuple[Hook, ...]] = field(default_factory=dict)
    interceptors: dict[type, tuple[Hook, ...]] = field(default_factory=dict)
    listeners: dict[type, tuple[Hook, ...]] = field(default_factory=dict)
    events: dict[str, type[Event]] = field(default_factory=dict)
    switchable: dict[str, None] = field(default_factory=dict)
    """The names of the mods' code that a run can go on without."""
    state_fields: dict[str, StateField] = field(default_factory=dict)
    component_checks: dict[type, Callable[[Any], None]] = field(default_factory=dict)
    remarks: dict[str, Callable[[Definition, Words], str]] = field(default_factory=dict)
    catalog_fields: dict[str, Callable[[Definition], object]] = field(default_factory=dict)

    def copy(self) -> Vocabulary:
        return replace(self, **{table.name: dict(getattr(self, table.name)) for table in fields(self)})

    @cached_property
    def attachable(self) -> list[str]:
        return [name for name, kind in self.components.items() if kind.text is not None]

    @cached_property
    def component_kinds(self) -> dict[type, ComponentKind]:
        return {kind.cls: kind for kind in self.components.values()}

    @cached_property
    def filter_model(self) -> type[BaseModel]:
        keys: dict[str, Any] = {name: (criterion.value, None) for name, criterion in self.criteria.items()}
        keys["is"] = (Noun | None, None)
        return create_model("Filter", __base__=Model, **keys)

    @cached_property
    def _parsed_shapes(self) -> dict[str, Shape]:
        return {}

    @cached_property
    def _interceptors_by_type(self) -> dict[type, tuple[Hook, ...]]:
        return {}

    def shape(self, text: str) -> Shape:
        if text not in self._parsed_shapes:
            self._parsed_shapes[text] = parse_shape(text, self.shapes)
        return self._parsed_shapes[text]

    def interceptors_of(self, kind: type) -> tuple[Hook, ...]:
        """Those of the exact type come first, and those of its base classes after."""
        if kind not in self._interceptors_by_type:
            found = (hook for base in kind.__mro__ for hook in self.interceptors.get(base, ()))
            self._interceptors_by_type[kind] = tuple(found)
        return self._interceptors_by_type[kind]

    def describe_component(self, component: Any, words: Words) -> str:
        text = self.component_kinds[type(component)].text or ""
        if callable(text):
            return text(component, words)
        return text.format_map(
            {part.name: _written(getattr(component, part.name)) for part in fields(component)}
        )


def _written(value: object) -> object:
    if isinstance(value, tuple):
        return ", ".join(str(_written(entry)) for entry in value)
    return short_text(value) if isinstance(value, Fraction) else value
