"""Whether a thing counts at this moment: it may be switched off, face down or void."""

from components.core import Attached, Entity, Gone
from components.dice import Die, Side, Sides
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
            world.cache.declare((Side, Die, Sides))
        return (Side not in row or row[Side].face == side_up(world, host)) and not world.figure(OFF, host)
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
    raised="{of} are <void>void</void>{ on}",
    lowered="keeps {who} from being <void>void</void>{ for}",
)


def face_of(world: World, entity: Entity) -> int | None:
    """None for an item, and for a die before the round's roll."""
    return world.of(entity, Die).face


def side_with(world: World, die: Entity, face: int | None) -> int | None:
    """Return the number of its first side of this value, if it has one."""
    values = world.of(die, Sides).values
    return values.index(face) + 1 if face is not None and face in values else None


def side_up(world: World, die: Entity) -> int | None:
    """Return the number of the side that is up, or None before the round's roll."""
    shown = world.of(die, Die)
    return None if shown.face is None else shown.side or side_with(world, die, shown.face) or 1


def side_facet(side: int | None) -> str:
    """A figure that is divided by faces knows one side of a die by this name."""
    return f"side {side}"


def is_void(world: World, die: Entity) -> bool:
    """A die that is in a played hand stays good until the next throw, whatever befalls its side."""
    face = face_of(world, die) if world.is_modified(VOID) else None
    if face is None or not (found := world.adjustments(VOID, die)):
        return False
    if not VOID.combine(found, (face, side_facet(side_up(world, die)))):
        return False
    return not any(die in hand.dice for hand in world.one(Played).hands)
