"""Adding dice to the pool, and changing their kind."""

from components.core import Attached, Cell, Entity, Level, Scoped
from components.dice import Die, Side, Weights
from components.events import Created, Transformed
from components.plot import Augment, Earned, Growth, Placed
from systems.definitions.pieces import DieDef
from systems.definitions.rules import mode_of
from systems.dice.forging import marks_of, recut
from systems.engine.activation import delete_whole, detach
from systems.engine.registrar import Registrar
from systems.engine.spawning import change_kind, spawn_defined
from systems.store.places import cell_of, dice
from systems.world.figures import Figure
from systems.world.world import World

MOST_DICE = 30
POOL_SIZE = Figure(
    "pool_size", MOST_DICE, "the most dice", low=1, high=MOST_DICE, added="{n} to the dice cap"
)


def has_room_for_die(world: World) -> bool:
    return len(dice(world)) < world.figure(POOL_SIZE)


def _cast_sides(world: World, die: Entity) -> None:
    """Give it the sides of its kind, with their weights and marks."""
    definition = world.content.get(world.kind(die), DieDef)
    recut(world, die, definition.opening_sides)
    world.add(die, Weights(definition.weights))
    for number, side in enumerate(definition.sides, 1):
        if side.mark and number not in marks_of(world, die):
            spawn_defined(world, side.mark, Augment(), Attached(die), Side(number))


def place_die(world: World, kind: str, at: Cell, level: int = 1) -> Entity:
    die = spawn_defined(world, kind, Die(), Placed(at), level=level)
    _cast_sides(world, die)
    world.emit(Created(die, kind, at, level))
    return die


def recast_die(world: World, die: Entity, kind: str) -> None:
    """Make it another kind of die, with that kind's sides. It keeps its upgrades and augments."""
    was = world.kind(die)
    change_kind(world, die, kind)
    _cast_sides(world, die)
    world.emit(Transformed(die, kind, cell_of(world, die), was))


def strip_die(world: World, die: Entity, kind: str | None = None) -> None:
    """Make it a bare die, plain unless `kind` is given. What a boss did to it for the level stays."""
    for attached in world.lookup((Attached, die)):
        scoped = world.get(attached, Scoped)
        if scoped is None:
            detach(world, attached)
        elif scoped.scope == "run":
            delete_whole(world, attached)
    for lost in (Level, Growth, Earned):
        world.remove(die, lost)
    recast_die(world, die, kind or mode_of(world).plain_die)


def register(game: Registrar) -> None:
    game.figure(POOL_SIZE)
