"""What a die shows, what it could show, and turning it."""

from fractions import Fraction

from components.core import Entity, Number
from components.dice import FACES, Die, Weights
from components.events import Turned
from systems.engine.activation import announce
from systems.engine.registrar import Registrar
from systems.store.places import cell_of
from systems.world.figures import Figure
from systems.world.working import VOID, face_of
from systems.world.world import World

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


def void_faces(world: World, die: Entity) -> frozenset[int]:
    found = world.adjustments(VOID, die)
    return frozenset(face for face in FACES if VOID.combine(found, (face,))) if found else frozenset()


def held_face(world: World, die: Entity) -> int | None:
    return world.figure(HELD, die) or None


def weights_of(world: World, die: Entity) -> tuple[Number, ...]:
    """Its weights under the modifiers in force. Modifiers that would leave it no face are ignored."""
    own = world.of(die, Weights).values
    found = world.adjustments(WEIGHT, die)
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


def register(game: Registrar) -> None:
    game.component("die", Die)
    game.component("weights", Weights)
    game.figure(WEIGHT, HELD)
    game.event(Turned)
    game.trigger("turned", "when {who} is turned", "An effect turned a die to another face.", "die")
