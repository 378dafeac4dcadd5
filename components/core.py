"""Names and components that every topic shares."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

Entity = int
"""A serial number of our own. Unlike esper's ids, it survives a save."""

Cell = tuple[int, int]
Number = int | Fraction
Scope = Literal["round", "level", "world", "run"]


@dataclass(frozen=True, slots=True)
class Kind:
    """The id of the definition that the entity was made from."""

    id: str


@dataclass(frozen=True, slots=True)
class Level:
    """Present on whatever has risen above level 1."""

    value: int = 1


@dataclass(frozen=True, slots=True)
class Scoped:
    """The entity is deleted when this scope ends."""

    scope: Scope


@dataclass(frozen=True, slots=True)
class Attached:
    """The entity rides on another, and is deleted with it."""

    host: Entity


@dataclass(frozen=True, slots=True)
class Gone:
    """Destroyed, sold or used up. It lingers until the triggers that speak of it have run."""

    at: Cell | None = None


@dataclass(frozen=True, slots=True)
class Seed:
    text: str = ""


@dataclass(frozen=True, slots=True)
class Streams:
    """How often each named stream of chance has been drawn from."""

    counters: tuple[tuple[str, int], ...] = ()


@dataclass(frozen=True, slots=True)
class SwitchedOff:
    """The mods' systems that the player chose to go on without."""

    systems: tuple[str, ...] = ()
