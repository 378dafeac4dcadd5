"""Working out a figure from everything that changes it. Nothing is ever changed and changed back."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeVar

from components.core import Attached, Entity, Gone, Number
from components.dice import Die, Side
from components.modifiers import Boost
from components.plot import Foreign, Slot
from systems.engine.context import Context
from systems.engine.figures import ABILITY_WORKS, OFF, Adjustment, Figure
from systems.engine.memos import kept
from systems.engine.places import occupant_at, stack_of

if TYPE_CHECKING:
    from systems.engine.world import World

N = TypeVar("N", bound=Number)

_DEEPEST_SELF_REFERENCE = 2
"""A figure may depend on itself, as when two items switch each other off. Deeper reads get its base."""


def adjustments(world: World, figure: Figure[N], subject: Entity | None = None) -> tuple[Adjustment, ...]:
    """All that changes the figure for this subject, for any facet."""
    if not world.is_modified(figure):
        return ()
    return kept(world, world.memos.steady, find_adjustments, figure, subject)


def find_adjustments(world: World, figure: Figure[N], subject: Entity | None) -> tuple[Adjustment, ...]:
    found: list[Adjustment] = []
    outcome = world.outcome
    within = outcome.reading
    if figure.changed in world.index and within.count(figure.name) < _DEEPEST_SELF_REFERENCE:
        outcome.reading = (*within, figure.name)
        try:
            for source in sources_near(world, figure.changed, figure.changed_afar, subject):
                for change in world.definition(source).changes_of[figure.name]:
                    context = Context(world, source, change.shape, change.filter)
                    if (subject is None or change.reaches(context, subject)) and change.holds(context):
                        found += change.adjustments(context)
        finally:
            outcome.reading = within
    if figure.boosted in world.index:
        for host in (None, subject) if subject is not None else (None,):
            for entity in world.lookup((Boost, figure.name, host)):
                boost = world.of(entity, Boost)
                found.append(Adjustment(boost.set, boost.add, boost.times, boost.of))
    return tuple(found)


def sources_near(world: World, key: str, afar_key: str, subject: Entity | None) -> tuple[Entity, ...]:
    """The entities with a hook that could reach the subject: those that act afar, and its own stack."""
    return world.lookup(afar_key) + own_sources(world, key, afar_key, subject)


def own_sources(world: World, key: str, afar_key: str, subject: Entity | None) -> tuple[Entity, ...]:
    """Those in the subject's own stack that have the hook, and do not act afar."""
    hooked, afar = world.lookup(key), world.lookup(afar_key)
    if subject is None or len(afar) == len(hooked):
        return ()
    return tuple([e for e in stack_of(world, subject) if e in hooked and e not in afar])


def is_working(world: World, entity: Entity) -> bool:
    """Whether the entity's abilities, changes and preventions count at this moment."""
    if world.figure(OFF, entity):
        return False
    row = world.row(entity)
    if Attached in row:
        host = row[Attached].host
        world.outcome.passing_reads += Side in row
        return (Side not in row or row[Side].face == world.of(host, Die).face) and not world.figure(OFF, host)
    if Slot in row:
        return not world.has(occupant_at(world, row[Slot].at), Foreign)
    return Die not in row or bool(world.figure(ABILITY_WORKS, entity))


def is_in_force(world: World, entity: Entity) -> bool:
    return not world.has(entity, Gone) and is_working(world, entity)
