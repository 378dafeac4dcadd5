"""Which cells a thing targets."""

from components.core import Entity, Level
from components.plot import Facing, Item, Reshaped
from systems.shapes import NOWHERE, Area, Shape
from systems.store.cache import cached
from systems.store.places import augments_of, cell_of, holder_of
from systems.world.figures import REACH
from systems.world.model import shape_named
from systems.world.world import World


def facing_of(world: World, entity: Entity) -> Facing:
    world.cache.declare((Item,))
    return world.of(holder_of(world, entity), Item).facing


@cached(Reshaped)
def shape_of(world: World, entity: Entity) -> Shape:
    """The entity's shape today: replaced by effects or augments, then widened. `self` never changes."""
    world.declare_place(entity)
    definition = world.definition(entity)
    shape = definition.shape
    if shape.is_self:
        return shape
    if reshaped := world.get(entity, Reshaped):
        shape = shape_named(world.content.vocabulary, reshaped.shape)
    for augment in augments_of(world, entity):
        shape = world.definition(augment).host_shape or shape
    grown = definition.reach_at(world.of(entity, Level).value) if definition.widens else 0
    return shape.widened(grown + world.figure(REACH, entity))


def area_of(world: World, entity: Entity, shape: Shape | None = None) -> Area:
    """The cells that the entity targets from where it stands, with its own shape or the one given."""
    return _area(world, entity, shape)


@cached()
def _area(world: World, entity: Entity, shape: Shape | None) -> Area:
    world.declare_place(entity)
    at, shape = cell_of(world, entity), shape or shape_of(world, entity)
    if at is None and not shape.is_all:
        return NOWHERE
    return shape.area(at, facing_of(world, entity) if shape.turns else "up")
