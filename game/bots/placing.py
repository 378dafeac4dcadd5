"""Guesses where things belong from their shapes and filters, so that only the best guesses need practice."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random

from components.core import Cell, Entity
from components.plot import FACINGS, Facing, Foreign, Item, Placed, Slot
from game.run import Json
from systems.engine.places import area_of, distance, free_cells, items, occupant_at, shape_of, slot_at, slots
from systems.engine.world import World
from systems.progress.rules import mode_of
from systems.vocabulary.behaviour import Behaviour
from systems.vocabulary.filters import Filter
from systems.vocabulary.shapes import Shape

_LIKING_FOR_A_SPECIAL_SLOT = 1.5
_LIKING_FOR_BEING_A_TARGET = 0.7
_BESIDE = 2
_BESIEGERS = 4


@dataclass(frozen=True, slots=True)
class Appetite:
    """What a definition looks for in its shape: `nouns` as in filters or `empty`, and which `traits`."""

    nouns: frozenset[str]
    traits: frozenset[str]

    def takes(self, noun: str, traits: Iterable[str] = ()) -> bool:
        if noun == "item" and self.traits and self.traits.isdisjoint(traits):
            return False
        return noun in self.nouns


def appetite_of(world: World, definition: Behaviour) -> Appetite:
    known: dict[str, Appetite] = world.content.derived.setdefault("appetites", {})
    if definition.id not in known:
        vocabulary = world.content.vocabulary
        parts: list[object] = [*definition.abilities, *definition.effects, *definition.changes]
        parts += [
            count for part in parts for count in (getattr(part, "each", None), *getattr(part, "when", ()))
        ]
        parts = [part for part in parts if part is not None and getattr(part, "on", "targets") == "targets"]
        filters = [
            definition.filter,
            *(getattr(part, name, None) for part in parts for name in ("filter", "about")),
        ]
        found = [each for each in filters if isinstance(each, Filter)]
        nouns = {each.noun for each in found} | {getattr(part, "acts_on", None) for part in parts}
        nouns |= {vocabulary.triggers[ability.trigger].subject for ability in definition.abilities}
        nouns |= {
            vocabulary.counters[name].noun
            for part in parts
            if (name := getattr(part, "count", "")) in vocabulary.counters
        }
        nouns |= {
            "empty"
            for part in parts
            if hasattr(part, "touching") or getattr(part, "count", "") == "empty_cells"
        }
        traits = {
            trait for each in found for test, value in each.tests if test.name == "traits" for trait in value
        }
        sorts = {str(noun) for noun in nouns if noun in ("item", "die", "free", "empty")}
        known[definition.id] = Appetite(frozenset(sorts or ("item", "die")), frozenset(traits))
    return known[definition.id]


class Survey:
    """The plot as it stands, ready for many guesses."""

    def __init__(self, world: World, whims: Random) -> None:
        self._world, self._whims = world, whims
        self._held: dict[Cell, tuple[str, tuple[str, ...]]] = {}
        self._watchers: dict[Cell, list[tuple[Entity, Appetite]]] = {}
        for slot in slots(world):
            at = world.of(slot, Slot).at
            occupant = occupant_at(world, at)
            self._held[at] = ("free", ()) if occupant is None else self._sort(world.definition(occupant))
        for item in items(world):
            shape = shape_of(world, item)
            if not shape.is_all and not shape.is_self:
                for cell in area_of(world, item).cells:
                    self._watchers.setdefault(cell, []).append(
                        (item, appetite_of(world, world.definition(item)))
                    )

    @staticmethod
    def _sort(definition: Behaviour) -> tuple[str, tuple[str, ...]]:
        return definition.type, getattr(definition, "traits", ())

    def fit(self, definition: Behaviour, shape: Shape, at: Cell, facing: Facing, own: Entity | None) -> float:
        """Higher where it has more to act on, and more that acts on it."""
        world, appetite, sort = self._world, appetite_of(self._world, definition), self._sort(definition)
        fit = _LIKING_FOR_A_SPECIAL_SLOT * (world.kind(slot_at(world, at) or 0) != mode_of(world).plain_slot)
        for watcher, wants in self._watchers.get(at, ()):
            if world.has(watcher, Foreign):
                fit -= 1
            elif watcher != own and wants.takes(*sort):
                fit += _LIKING_FOR_BEING_A_TARGET
        if not shape.is_all and not shape.is_self:
            left = None if own is None else world.of(own, Placed).at
            for cell in shape.area(at, facing).cells:
                fit += cell != left and appetite.takes(*self._held.get(cell, ("empty", ())))
        return fit

    def ranked(
        self, definition: Behaviour, shape: Shape, cells: Iterable[Cell], own: Entity | None = None
    ) -> list[tuple[float, Cell, Facing]]:
        """Best first; equal ones in random order."""
        facings = FACINGS if shape.offsets() != shape.offsets("right") else FACINGS[:1]
        if own is not None and len(facings) == 1:
            facings = (self._world.of(own, Item).facing,)
        spots = [
            (self.fit(definition, shape, at, facing, own), at, facing) for at in cells for facing in facings
        ]
        self._whims.shuffle(spots)
        return sorted(spots, key=lambda spot: -spot[0])

    def better_spots(self) -> list[tuple[Entity, Cell, Facing]]:
        """Items with somewhere that looks better than where they are, the most promising first."""
        world, found = self._world, []
        own = [item for item in items(world) if not world.has(item, Foreign)]
        cells = [*free_cells(world), *self._whims.sample(list(self._held), min(len(self._held), 8))]
        for item in self._whims.sample(own, min(len(own), 8)):
            definition, shape = world.definition(item), shape_of(world, item)
            here, facing = world.of(item, Placed).at, world.of(item, Item).facing
            fit, at, turned = self.ranked(definition, shape, [here, *cells[-16:]], item)[0]
            if (gain := fit - self.fit(definition, shape, here, facing, item)) > 0:
                found.append((gain * (0.5 + self._whims.random()), item, at, turned))
        return [spot[1:] for spot in sorted(found, reverse=True)]

    def siege(self, pest: Entity) -> list[tuple[Cell, Cell]]:
        """The moves that bring dice beside something on the plot that is not the player's."""
        world, at = self._world, self._world.of(pest, Placed).at
        near = [cell for cell in self._held if 0 < distance(at, cell) <= _BESIDE]
        pool = [cell for cell, (sort, _) in self._held.items() if sort == "die"]
        far = sorted((cell for cell in pool if cell not in near), key=lambda cell: distance(at, cell))
        spots = [
            cell for cell in near if cell not in pool and not world.has(occupant_at(world, cell), Foreign)
        ]
        spots.sort(key=lambda cell: self._held[cell][0] != "free")
        return list(zip(far, spots, strict=False))[: max(0, _BESIEGERS - len(pool) + len(far))]


def turning(at: Cell, facing: Facing, to: Facing) -> list[Json]:
    return [{"do": "rotate", "at": at}] * ((FACINGS.index(to) - FACINGS.index(facing)) % 4)
