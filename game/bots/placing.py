"""Guesses where things belong from their shapes and filters, so that only the best guesses need practice."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from random import Random

from components.core import Cell, Entity
from components.plot import FACINGS, Facing, Foreign, Item, Placed
from game.run import Json
from systems.definitions.rules import mode_of
from systems.grammar.behaviour import Behaviour, behaviour_of
from systems.grammar.counts import COUNTERS
from systems.grammar.triggers import TRIGGERS
from systems.shapes import Shape
from systems.store.places import distance, free_cells, items, occupant_at, occupants, slot_at
from systems.world.areas import area_of, shape_of
from systems.world.vocabulary import Vocabulary
from systems.world.world import World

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
        known[definition.id] = _read_appetite(world.content.vocabulary, definition)
    return known[definition.id]


def _read_appetite(vocabulary: Vocabulary, definition: Behaviour) -> Appetite:
    """Parts are read by their fields' names, so that a mod's own effects are understood too."""
    parts: list[object] = [*definition.abilities, *definition.effects, *definition.changes]
    parts += [count for part in parts for count in (getattr(part, "each", None), *getattr(part, "when", ()))]
    nouns: set[str | None] = {
        vocabulary[TRIGGERS][ability.trigger].subject for ability in definition.abilities
    }
    filters = [definition.filter]
    for part in parts:
        if getattr(part, "on", "targets") == "targets":
            counter = vocabulary[COUNTERS].get(getattr(part, "count", ""))
            nouns |= {getattr(part, "acts_on", None), counter.noun if counter else None}
            if hasattr(part, "touching") or (counter and counter.name == "empty_cells"):
                nouns.add("empty")
            filters += filter(None, (getattr(part, "filter", None), getattr(part, "about", None)))
    nouns |= {each.noun for each in filters}
    traits = (value for each in filters for criterion, value in each.tests if criterion.name == "traits")
    sorts = [sort for sort in ("item", "die", "free", "empty") if sort in nouns]
    return Appetite(frozenset(sorts or ("item", "die")), frozenset(chain.from_iterable(traits)))


class PlotSurvey:
    """The plot as it stands, ready for many guesses."""

    def __init__(self, world: World, rng: Random) -> None:
        self._world, self._rng = world, rng

    @cached_property
    def _held(self) -> dict[Cell, tuple[str, tuple[str, ...]]]:
        world = self._world
        held = {world.of(e, Placed).at: self._sort(behaviour_of(world, e)) for e in occupants(world)}
        return held | dict.fromkeys(free_cells(world), ("free", ()))

    @cached_property
    def _watchers(self) -> list[tuple[frozenset[Cell], Entity, Appetite]]:
        world, watchers = self._world, []
        for item in items(world):
            definition = behaviour_of(world, item)
            if not definition.shape.is_all and not definition.shape.is_self:
                watchers.append((area_of(world, item).members, item, appetite_of(world, definition)))
        return watchers

    @staticmethod
    def _sort(definition: Behaviour) -> tuple[str, tuple[str, ...]]:
        return definition.type, vars(definition).get("traits", ())

    def fits(
        self, definition: Behaviour, shape: Shape, at: Cell, facings: Iterable[Facing], own: Entity | None
    ) -> Iterator[tuple[float, Cell, Facing]]:
        """Higher where it has more to act on, and more that acts on it."""
        world, appetite, sort = self._world, appetite_of(self._world, definition), self._sort(definition)
        here = _LIKING_FOR_A_SPECIAL_SLOT * (world.kind(slot_at(world, at) or 0) != mode_of(world).plain_slot)
        for cells, watcher, wants in self._watchers:
            if at in cells and world.has(watcher, Foreign):
                here -= 1
            elif at in cells and watcher != own and wants.takes(*sort):
                here += _LIKING_FOR_BEING_A_TARGET
        left = None if own is None else world.of(own, Placed).at
        for facing in facings:
            fit = here
            for cell in () if shape.is_all or shape.is_self else shape.area(at, facing).cells:
                fit += cell != left and appetite.takes(*self._held.get(cell, ("empty", ())))
            yield fit, at, facing

    def ranked(
        self, definition: Behaviour, shape: Shape, cells: Iterable[Cell], own: Entity | None = None
    ) -> list[tuple[float, Cell, Facing]]:
        """Best first; equal ones in random order."""
        facings = FACINGS if shape.turns else FACINGS[:1]
        if own is not None and len(facings) == 1:
            facings = (self._world.of(own, Item).facing,)
        spots = [spot for at in cells for spot in self.fits(definition, shape, at, facings, own)]
        self._rng.shuffle(spots)
        return sorted(spots, key=lambda spot: -spot[0])

    def better_spots(self) -> list[tuple[Entity, Cell, Facing]]:
        """Items with somewhere that looks better than where they are, the most promising first."""
        world, found = self._world, []
        own = [item for item in items(world) if not world.has(item, Foreign)]
        cells = [*free_cells(world), *self._rng.sample(list(self._held), min(len(self._held), 8))]
        for item in self._rng.sample(own, min(len(own), 8)):
            definition, shape = behaviour_of(world, item), shape_of(world, item)
            here, facing = world.of(item, Placed).at, world.of(item, Item).facing
            fit, at, turned = self.ranked(definition, shape, [here, *cells[-16:]], item)[0]
            if (gain := fit - next(self.fits(definition, shape, here, [facing], item))[0]) > 0:
                found.append((gain * (0.5 + self._rng.random()), item, at, turned))
        return [spot[1:] for spot in sorted(found, reverse=True)]

    def siege(self, intruder: Entity) -> list[Json]:
        """The moves that bring dice beside something on the plot that is not the player's."""
        world, at = self._world, self._world.of(intruder, Placed).at
        near = [cell for cell in self._held if 0 < distance(at, cell) <= _BESIDE]
        pool = [cell for cell, (sort, _) in self._held.items() if sort == "die"]
        far = sorted((cell for cell in pool if cell not in near), key=lambda cell: distance(at, cell))
        spots = [
            cell for cell in near if cell not in pool and not world.has(occupant_at(world, cell), Foreign)
        ]
        spots.sort(key=lambda cell: self._held[cell][0] != "free")
        moves = [{"do": "move", "from": source, "to": to} for source, to in zip(far, spots, strict=False)]
        return moves[: max(0, _BESIEGERS - len(pool) + len(far))]


def turning(at: Cell, facing: Facing, to: Facing) -> list[Json]:
    return [{"do": "rotate", "at": at}] * ((FACINGS.index(to) - FACINGS.index(facing)) % 4)
