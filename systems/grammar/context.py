"""What an effect, a filter or a count knows while it is worked out, and while it is described."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from components.core import Cell, Entity, Number
from components.dice import Sides
from components.plot import Called
from systems.grammar.english import Naming
from systems.grammar.filters import Filter, Viewpoint
from systems.shapes import Area, Shape
from systems.world.areas import area_of
from systems.world.content import Content
from systems.world.figures import LIMIT
from systems.world.outcome import NO_SIGNAL, Signal


@dataclass(slots=True)
class Context(Viewpoint):
    """`source` is the entity that acts. `shape` is None when it uses its own.

    `done` holds what the last effect of the body acted on, and `counted` what the last count looked at.
    In an intent, the `marked` cells take the place of its shape.
    """

    shape: Shape | None
    filter: Filter
    signal: Signal = NO_SIGNAL
    done: tuple[Entity, ...] = ()
    fixed_level: int | None = None
    counted: Sequence[Entity] = ()
    marked: tuple[Cell, ...] | None = None
    stake: tuple[Entity, ...] = ()

    @property
    def level(self) -> int:
        if self.fixed_level is None:
            self.fixed_level = self.world.level(self.source)
        return self.fixed_level

    def area(self, shape: Shape | None = None) -> Area:
        if shape is None and self.marked is not None:
            return Area(self.marked)
        return area_of(self.world, self.source, shape or self.shape)


@dataclass(frozen=True)
class Words(Naming):
    """What a description knows: the `type` of the thing described, and its figures today.

    The flags say what the sentence has spoken of so far: a hand, the thing in its own cell, and whether
    the last effect acted on one thing alone. `marked` is set within an intent.
    """

    type: str
    level: int
    shape: Shape
    filter: Filter
    growth: Number = 0
    limit: int = LIMIT.default
    heard_hand: bool = False
    named: bool = False
    done_one: bool = False
    components: tuple[object, ...] | None = None
    """These are today's values of the components that its definition gave it."""
    marked: bool = False
    called: Called | None = None
    sides: tuple[Sides, tuple[Number, ...]] | None = None
    """These are a die's sides today, and their weights."""

    def aimed(self, shape: Shape | None, filter: Filter) -> Self:
        return replace(self, shape=shape or self.shape, filter=filter)


def called_text(content: Content, called: Called | None) -> str:
    """Return the face or the hand's name, or a question mark before the first call."""
    if called is None:
        return "?"
    return content[called.hand].name if called.hand else str(called.face)
