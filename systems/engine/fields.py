"""The fields that mods add to the state and to the catalog."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from components.core import Entity
from components.events import Event
from systems.grammar.behaviour import Definition
from systems.world.vocabulary import Registry
from systems.world.world import World

Section = Literal["dice", "items", "slots"]


@dataclass(frozen=True)
class StateField:
    """A field that a mod adds to the state, or to each entry of a `section`. None leaves it out."""

    name: str
    mod: str
    section: Section | None
    read: Callable[[World, Entity], object]


STATE_FIELDS: Registry[str, StateField] = Registry("state fields")
PREVIEW_FIELDS: Registry[str, Callable[[Sequence[Event], Entity], object]] = Registry("preview fields")
CATALOG_FIELDS: Registry[str, Callable[[Definition], object]] = Registry("catalog fields")
