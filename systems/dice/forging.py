"""Forging: changing the sides of a die for good."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from components.core import Attached, Entity
from components.dice import Chosen, Die, Side, Sides, Weights
from components.events import Forged
from components.hands import Played
from components.modifiers import Boost
from systems.dice.faces import held_face, lying_on
from systems.engine.activation import announce, detach
from systems.engine.registrar import Registrar
from systems.store.places import augments_of, cell_of
from systems.store.store import RUN
from systems.world.working import VOID, face_of, side_facet, side_up
from systems.world.world import World


class Cut(NamedTuple):
    """This is what one side has on it."""

    value: int
    wild: bool = False


def cuts_of(world: World, die: Entity) -> dict[int, Cut]:
    """Return its sides by their numbers."""
    return dict(_cuts(world.of(die, Sides)))


@lru_cache(maxsize=256)
def _cuts(sides: Sides) -> dict[int, Cut]:
    return {side: Cut(value, side in sides.wild) for side, value in enumerate(sides.values, 1)}


def marks_of(world: World, die: Entity) -> dict[int, Entity]:
    """Return its marks by the numbers of their sides."""
    return {side.face: mark for mark in augments_of(world, die) if (side := world.get(mark, Side))}


def recut(world: World, die: Entity, sides: Sides) -> None:
    """Give it these sides, with no questions asked. A new side has a weight of 1."""
    if sides == world.of(die, Sides):
        return
    face, up = face_of(world, die), side_up(world, die)
    was = cuts_of(world, die)
    _pin_wear(world, die)
    world.add(die, sides)
    world.add(die, Weights((*world.of(die, Weights).values, 1, 1)[: len(sides.values)]))
    for side, mark in marks_of(world, die).items():
        if side > len(sides.values):
            detach(world, mark)
    if up is None:
        return
    shown, up = was[up], min(up, len(sides.values))
    if cuts_of(world, die)[up] == shown or world.has(RUN, Played) or held_face(world, die):
        world.add(die, Die(face, up))  # A hand that has been played keeps the faces that made it.
    else:
        world.add(die, lying_on(world, die, up))
        world.remove(die, Chosen)


def wear_facet(world: World, die: Entity, side: int) -> int | str:
    """On a plain die a side is known by its face, as the saves of every release have it."""
    return side_facet(side) if world.has(die, Sides) else side


def _pin_wear(world: World, die: Entity) -> None:
    """Keep a plain die's wear on the same sides when their values change."""
    for entity in world.lookup((Boost, VOID.name, die)):
        wear = world.of(entity, Boost)
        if wear.source is None:
            world.add(
                entity, replace(wear, of=tuple(side_facet(n) if isinstance(n, int) else n for n in wear.of))
            )


def forge(world: World, die: Entity, cuts: Mapping[int, Cut], cause: Entity | None = None) -> bool:
    """The mechanic: recut these sides, and be heard. False if nothing changed."""
    was = cuts_of(world, die)
    changed = tuple(side for side in sorted(cuts) if cuts[side] != was.get(side))
    if changed:
        recut(world, die, _joined(was | dict(cuts)))
        _tell(world, die, changed, cause)
    return bool(changed)


def _joined(cuts: Mapping[int, Cut]) -> Sides:
    numbers = sorted(cuts)
    return Sides(
        tuple(cuts[side].value for side in numbers), tuple(side for side in numbers if cuts[side].wild)
    )


def _tell(world: World, die: Entity, changed: tuple[int, ...], cause: Entity | None) -> None:
    sides = world.of(die, Sides)
    world.emit(Forged(die, world.kind(die), cell_of(world, die), changed, sides.values, sides.wild))
    announce(world, "forged", die, cause=cause)


def swap_sides(
    world: World, one: tuple[Entity, int], other: tuple[Entity, int], cause: Entity | None = None
) -> bool:
    """Two dice trade a side each, with its mark. False if the sides are alike and bare."""
    cuts = [cuts_of(world, die)[side] for die, side in (one, other)]
    marks = [marks_of(world, die).get(side) for die, side in (one, other)]
    if cuts[0] == cuts[1] and marks == [None, None]:
        return False
    for (die, side), cut, mark in zip((other, one), cuts, marks, strict=True):
        recut(world, die, _joined(cuts_of(world, die) | {side: cut}))
        if mark is not None:
            world.add(mark, Attached(die))
            world.add(mark, Side(side))
    for die, side in (one, other):
        _tell(world, die, (side,), cause)
    return True


def register(game: Registrar) -> None:
    game.event(Forged)
    game.trigger("forged", "when {who} is forged", "A die's sides were changed for good.", "die")
