"""What a planner has been told to favour, or to shun."""

from collections.abc import Callable
from dataclasses import dataclass

from systems.world.content import BaseDefinition

Shuns = Callable[[BaseDefinition], bool]
"""It tells what a handicap keeps the planner from taking or using."""

_BONUS_FOR_THE_TRAIT = 0.04
_BONUS_FOR_THE_BUILD = 0.4
"""It is more than most items make, so that a build's items are bought on sight and kept."""


@dataclass(frozen=True)
class Liking:
    """It overrates the kinds of a `build` and the items of a `trait`, and underrates all other items."""

    trait: str | None = None
    build: frozenset[str] = frozenset()

    def bonus(self, definition: BaseDefinition) -> float:
        if definition.id in self.build:
            return _BONUS_FOR_THE_BUILD
        return _BONUS_FOR_THE_TRAIT * (self.trait in getattr(definition, "traits", ()))

    def rate(self, definition: BaseDefinition, gain: float) -> float:
        if bonus := self.bonus(definition):
            return gain * 1.3 + bonus * (definition.type == "item")
        has_favourites = self.trait is not None or self.build
        return min(gain, gain * 0.6) if has_favourites and definition.type == "item" else gain
