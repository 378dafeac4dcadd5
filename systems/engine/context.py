"""What an effect, a filter or a count knows while it is being worked out."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from components.core import Cell, Entity
from components.hands import Hand
from systems.engine.places import area_of, cell_of, holder_of

if TYPE_CHECKING:
    from systems.engine.world import World
    from systems.vocabulary.filters import Filter
    from systems.vocabulary.shapes import Area, Shape


class Signal(NamedTuple):
    """One occurrence of a trigger: what it happened to, where, and by whose effect."""

    trigger: str
    subject: Entity | None = None
    at: Cell | None = None
    cause: Entity | None = None
    hand: Hand | None = None
    face: int | None = None


NO_SIGNAL = Signal("")


@dataclass(slots=True)
class Context:
    """`source` is the entity that acts. `shape` is None when it uses its own.

    `done` holds what the last effect of the body acted on, and `counted` what the last count looked at.
    """

    world: World
    source: Entity
    shape: Shape | None
    filter: Filter
    signal: Signal = NO_SIGNAL
    done: tuple[Entity, ...] = ()
    fixed_level: int | None = None
    counted: Sequence[Entity] = ()

    @property
    def level(self) -> int:
        if self.fixed_level is None:
            self.fixed_level = self.world.level(self.source)
        return self.fixed_level

    @property
    def holder(self) -> Entity:
        """What "itself" means: an augment's host, or else the source."""
        return holder_of(self.world, self.source)

    @property
    def at(self) -> Cell | None:
        return cell_of(self.world, self.source)

    def area(self, shape: Shape | None = None) -> Area:
        return area_of(self.world, self.source, shape or self.shape)
