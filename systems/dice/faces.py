"""What a die shows, what it could show, and turning it."""

from fractions import Fraction

from components.core import Entity, Number
from components.dice import FACES, Die, Weights
from components.events import Turned
from components.hands import Played
from systems.engine.activation import announce
from systems.engine.figures import Figure
from systems.engine.modified import adjustments
from systems.engine.places import cell_of
from systems.engine.world import World

VOID = Figure(
    "void",
    0,
    per_entity=True,
    facet="face",
    raised="{of} are void{ on}",
    lowered="keeps {who} from being void{ for}",
)
WEIGHT = Figure(
    "weight",
    Fraction(1),
    "weight",
    per_entity=True,
    facet="face",
    added="gives {who} {n} weight on {of}",
    multiplied="makes {of} {times} as likely{ on}",
)
HELD = Figure("held", 0, high=6, per_entity=True, raised="holds {who}", lowered="keeps {who} from being held")


def face_of(world: World, entity: Entity) -> int | None:
    """None for an item, and for a die before the round's roll."""
    return world.of(entity, Die).face


def is_void(world: World, die: Entity) -> bool:
    """A die that is in a played hand stays good until the next throw, whatever befalls its side."""
    face = face_of(world, die) if world.is_modified(VOID) else None
    if face is None or not world.figure(VOID, die, of=(face,)):
        return False
    return not any(die in hand.dice for hand in world.one(Played).hands)


def void_faces(world: World, die: Entity) -> frozenset[int]:
    found = adjustments(world, VOID, die)
    return frozenset(face for face in FACES if VOID.combine(found, (face,))) if found else frozenset()


def held_face(world: World, die: Entity) -> int | None:
    return world.figure(HELD, die) or None


def weights_of(world: World, die: Entity) -> tuple[Number, ...]:
    """Its weights under the modifiers in force. Modifiers that would leave it no face are ignored."""
    own = world.of(die, Weights).values
    found = adjustments(world, WEIGHT, die)
    if not found:
        return own
    modified = tuple(WEIGHT.combine(found, (face,), own[face - 1]) for face in FACES)
    return modified if any(modified) else own


def can_be_turned(world: World, die: Entity) -> bool:
    return face_of(world, die) is not None and held_face(world, die) is None


def show_face(world: World, die: Entity, face: int) -> None:
    world.add(die, Die(face))
    world.emit(Turned(die, world.kind(die), cell_of(world, die), face))


def turn_die(world: World, die: Entity, to: int, cause: Entity | None = None) -> bool:
    """Turn a die that has landed and is not held. False if nothing changed."""
    if to not in FACES:
        raise ValueError(f"a die has the faces 1 to 6, not {to!r:.20}")
    if not can_be_turned(world, die) or face_of(world, die) == to:
        return False
    show_face(world, die, to)
    announce(world, "turned", die, cause=cause)
    return True
