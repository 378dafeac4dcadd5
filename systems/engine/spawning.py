"""Making entities from definitions, and entities that end with a scope."""

from dataclasses import replace

from components.core import Attached, Entity, Kind, Level, Scope, Scoped
from components.economy import Paid
from components.modifiers import Boost, Imposed, Modifier
from systems.engine.activation import delete_whole
from systems.grammar.behaviour import Behaviour, behaviour_of
from systems.store.numbers import millionths
from systems.world.world import World


def spawn_defined(world: World, kind: str, *components: object, level: int = 1) -> Entity:
    """An entity with its definition's components, and then these."""
    levels = (Level(level),) if level > 1 else ()
    return world.spawn(Kind(kind), *world.content.get(kind, Behaviour).components, *components, *levels)


def change_kind(world: World, entity: Entity, kind: str) -> None:
    """Swap the components that its definition gave it for those of another. Its price is then that one's."""
    world.remove(entity, Paid)
    for component in behaviour_of(world, entity).components:
        world.remove(entity, type(component))
    for component in (Kind(kind), *world.content.get(kind, Behaviour).components):
        world.add(entity, component)


def add_boost(world: World, boost: Boost, scope: Scope, *, stacks: bool = True) -> Entity:
    """Put a boost in force. One like it from the same source is replaced, or with `stacks` built upon."""
    for entity in world.lookup((Boost, boost.figure, boost.host)):
        old = world.of(entity, Boost)
        if (old.source, old.of) == (boost.source, boost.of) and world.of(entity, Scoped).scope == scope:
            if stacks:
                boost = replace(
                    boost, add=millionths(old.add + boost.add), times=millionths(old.times * boost.times)
                )
            world.add(entity, boost)
            return entity
    return world.spawn(boost, Scoped(scope), *(() if boost.host is None else (Attached(boost.host),)))


def note_maker(world: World, made: Entity, maker: Entity) -> None:
    """What a modifier makes lifts while that is off. What an item or a consumable has done stays done."""
    if world.has(maker, Modifier):
        world.add(made, Imposed(maker))


def end_scope(world: World, *scopes: Scope) -> None:
    for entity, scoped in world.query(Scoped):
        if scoped.scope in scopes:
            delete_whole(world, entity)
