"""Rule changes. Each is an entity with a scope."""

from dataclasses import dataclass
from typing import Literal

from components.core import Entity, Number

Rank = Literal["miniboss", "boss"]
Facet = int | str
"""The part of a figure that is meant: a face, a hand, a hand's tag or a shop's shelf."""


@dataclass(frozen=True, slots=True)
class Modifier:
    pass


@dataclass(frozen=True, slots=True)
class BossModifier:
    rank: Rank


@dataclass(frozen=True, slots=True)
class GuardStage:
    number: int = 1


@dataclass(frozen=True, slots=True)
class WorldModifier:
    pass


@dataclass(frozen=True, slots=True)
class Boost:
    """A change to one figure, made by an effect. With a host, it changes that entity's figure alone."""

    figure: str
    set: Number | None = None
    add: Number = 0
    times: Number = 1
    of: tuple[Facet, ...] = ()
    host: Entity | None = None
    source: Entity | None = None


@dataclass(frozen=True, slots=True)
class Imposed:
    """A modifier made this boost or modifier, which counts only while that one is switched on."""

    by: Entity


@dataclass(frozen=True, slots=True)
class RaisedTarget:
    """This modifier has added so much to the target. While it is `lifted`, that has been taken off again."""

    amount: int = 0
    lifted: bool = False
