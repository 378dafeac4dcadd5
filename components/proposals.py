"""What is about to happen. Interceptors may alter a proposal or refuse it."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from components.core import Cell, Entity, Number

Gainable = Literal["points", "mult", "xmult", "money"]


@dataclass(frozen=True, slots=True)
class Proposal:
    """`entity` is what it would happen to. `cause` is whose effect it is, or None for the player's doing."""

    name: ClassVar[str]
    entity: Entity
    cause: Entity | None


@dataclass(frozen=True, slots=True)
class Destroy(Proposal):
    """Of an item, a die or a slot."""

    name = "destroy"


@dataclass(frozen=True, slots=True)
class Create(Proposal):
    """`entity` is the free slot that the item would stand on."""

    name = "create"
    kind: str
    level: int = 1
    original: Entity | None = None


@dataclass(frozen=True, slots=True)
class Transform(Proposal):
    """An item is rerolled, or otherwise becomes another."""

    name = "transform"
    into: str


@dataclass(frozen=True, slots=True)
class Activate(Proposal):
    name = "activate"


@dataclass(frozen=True, slots=True)
class ChangeTrigger(Proposal):
    name = "change_trigger"
    trigger: str


@dataclass(frozen=True, slots=True)
class ChangeShape(Proposal):
    name = "change_shape"
    shape: str


@dataclass(frozen=True, slots=True)
class ChangeAugment(Proposal):
    name = "change_augment"
    kind: str
    adding: bool


@dataclass(frozen=True, slots=True)
class ChangeSlot(Proposal):
    name = "change_slot"
    into: str


@dataclass(frozen=True, slots=True)
class Move(Proposal):
    name = "move"
    to: Cell


@dataclass(frozen=True, slots=True)
class Rotate(Proposal):
    name = "rotate"
    turns: int


@dataclass(frozen=True, slots=True)
class Gain(Proposal):
    """`entity` is about to feed a running figure or the wallet."""

    name = "gain"
    figure: Gainable
    amount: Number
