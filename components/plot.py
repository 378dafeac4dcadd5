"""The grid and what stands on it."""

from dataclasses import dataclass
from typing import Literal

from components.core import Cell, Entity, Number

WIDTH = 21
HEIGHT = 15

Facing = Literal["up", "right", "down", "left"]
FACINGS: tuple[Facing, ...] = ("up", "right", "down", "left")


@dataclass(frozen=True, slots=True)
class Slot:
    at: Cell


@dataclass(frozen=True, slots=True)
class Placed:
    """The item or die occupies the slot in this cell."""

    at: Cell


@dataclass(frozen=True, slots=True)
class Item:
    facing: Facing = "up"


@dataclass(frozen=True, slots=True)
class Augment:
    """An augment, a material or a side's mark. It is `Attached` to a slot, an item or a die."""


@dataclass(frozen=True, slots=True)
class Foreign:
    """An item that is not the player's. It pulses even on a flop, and slots do nothing for it."""


@dataclass(frozen=True, slots=True)
class Doomed:
    """On an augment: its host is destroyed after this many round ends."""

    rounds: int = 3


@dataclass(frozen=True, slots=True)
class Trigger:
    """Replaces the trigger that the item's definition gives it."""

    on: str


@dataclass(frozen=True, slots=True)
class Reshaped:
    """Replaces the shape that the item's definition gives it."""

    shape: str


@dataclass(frozen=True, slots=True)
class Called:
    """The face or the hand that a thing last called."""

    face: int | None = None
    hand: str | None = None


@dataclass(frozen=True, slots=True)
class Growth:
    """What an item has stored up for good."""

    amount: Number = 0


@dataclass(frozen=True, slots=True)
class Activations:
    """How often each of the entity's abilities has activated since counts were last reset."""

    counts: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Preventions:
    """How often the entity has prevented something since counts were last reset.

    If it has several preventions, `each` has the uses that each has spent.
    """

    count: int = 0
    each: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Busy:
    """On a slot: its item has activated since counts were last reset."""


@dataclass(frozen=True, slots=True)
class CellActivations:
    """One count a cell, in reading order. Bytes, because it is copied at every activation."""

    counts: bytes = bytes(WIDTH * HEIGHT)


@dataclass(frozen=True, slots=True)
class Earned:
    """What the entity has brought in this run."""

    points: Number = 0
    mult: Number = 0
    xmult: Number = 1
    money: Number = 0


@dataclass(frozen=True, slots=True)
class Stood:
    """How the item stood before the player began arranging."""

    at: Cell
    facing: Facing


@dataclass(frozen=True, slots=True)
class UndoStep:
    """The entities that one move, rotation or merge touched, with the components they had before."""

    before: tuple[tuple[Entity, tuple[object, ...]], ...]


@dataclass(frozen=True, slots=True)
class Spawned:
    """The item was made by an effect, so it sells for nothing."""


@dataclass(frozen=True, slots=True)
class StandIn:
    """It is attached to a mimic, and has the kind of the `original` that the mimic acts as."""

    original: Entity
