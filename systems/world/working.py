"""Whether a thing counts at this moment: it may be switched off, face down or void."""

from components.core import Attached, Entity, Gone
from components.dice import Die, Side
from components.hands import Played
from components.modifiers import Imposed
from components.plot import Foreign, Slot
from systems.store.places import occupant_at
from systems.world.figures import ABILITY_WORKS, OFF, Figure
from systems.world.world import World


def is_working(world: World, entity: Entity) -> bool:
    """Whether the entity's abilities, changes and preventions count at this moment."""
    if world.figure(OFF, entity):
        return False
    row = world.row(entity)
    if Imposed in row:
        return not world.is_lifted(entity)
    if Attached in row:
        host = row[Attached].host
        if Side in row:
            world.cache.declare((Side, Die))
        return (Side not in row or row[Side].face == world.of(host, Die).face) and not world.figure(OFF, host)
    if Slot in row:
        world.cache.declare((Foreign,))
        return not world.has(occupant_at(world, row[Slot].at), Foreign)
    return Die not in row or bool(world.figure(ABILITY_WORKS, entity))


def is_in_force(world: World, entity: Entity) -> bool:
    return not world.has(entity, Gone) and is_working(world, entity)


VOID = Figure(
    "void",
    0,
    per_entity=True,
    facet="face",
    raised="{of} are void{ on}",
    lowered="keeps {who} from being void{ for}",
)


def face_of(world: World, entity: Entity) -> int | None:
    """None for an item, and for a die before the round's roll."""
    return world.of(entity, Die).face


def is_void(world: World, die: Entity) -> bool:
    """A die that is in a played hand stays good until the next throw, whatever befalls its side."""
    face = face_of(world, die) if world.is_modified(VOID) else None
    if face is None or not world.figure(VOID, die, of=(face,)):
        return False
    return not any(die in hand.dice for hand in world.one(Played).hands)
