"""A mimic acts through a stand-in: an entity attached to it, of the kind of the item that it acts as."""

from components.core import Attached, Entity, Level
from components.plot import Called, Foreign, Growth, Reshaped, StandIn, Trigger
from systems.definitions.pieces import MIMICS
from systems.engine.activation import delete_whole
from systems.engine.registrar import Registrar
from systems.engine.spawning import spawn_defined
from systems.grammar.behaviour import behaviour_of
from systems.grammar.context import Context
from systems.grammar.selection import in_area
from systems.plot.items import item_definition
from systems.world.working import is_working
from systems.world.world import World

_FOLLOWED = (Growth, Called, Trigger, Reshaped)


def can_be_copied(world: World, item: Entity) -> bool:
    return not item_definition(world, item).unique and not world.has(item, Foreign)


def original_of(world: World, mimic: Entity) -> Entity | None:
    """Follow any further mimics to the end. A ring of them has no original."""
    item, passed = mimic, set()
    while (definition := item_definition(world, item)).mimics:
        passed.add(item)
        seen = in_area(Context(world, item, None, definition.filter), None, definition.filter, "item")
        items = (each for each in seen if world.definition(each).type == "item" and each not in passed)
        found = next((each for each in items if can_be_copied(world, each)), None)
        if found is None or not is_working(world, found):
            return None
        item = found
    return item


def update_mimics(world: World) -> None:
    """Give each mimic a stand-in that is as its original is now."""
    if MIMICS not in world.index and not world.query(StandIn):
        return
    wanted = {mimic: original_of(world, mimic) for mimic in world.lookup(MIMICS)}
    stand_ins: dict[Entity, Entity] = {}
    for entity, stand_in in world.query(StandIn):
        mimic = world.of(entity, Attached).host
        is_true = wanted.get(mimic) == stand_in.original and world.kind(entity) == world.kind(
            stand_in.original
        )
        if is_true and mimic not in stand_ins:
            stand_ins[mimic] = entity
        else:
            delete_whole(world, entity)
    for mimic, original in wanted.items():
        if original is not None:
            parts = StandIn(original), Attached(mimic)
            _follow(world, stand_ins.get(mimic) or spawn_defined(world, world.kind(original), *parts), mimic)


def _follow(world: World, stand_in: Entity, mimic: Entity) -> None:
    original = world.of(stand_in, StandIn).original
    world.add(stand_in, Level(world.level(original) + world.of(mimic, Level).value - 1))
    for kind in (*_FOLLOWED, *map(type, behaviour_of(world, original).components)):
        if (component := world.get(original, kind)) is None:
            world.remove(stand_in, kind)
        else:
            world.add(stand_in, component)


def register(game: Registrar) -> None:
    game.component("stand_in", StandIn)
