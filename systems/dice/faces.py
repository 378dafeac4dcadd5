"""What a die shows, what it could show, and turning it."""

from fractions import Fraction

from components.core import Entity, Number
from components.dice import FACES, VALUES, Die, Sides, Weights
from components.events import Turned
from systems.engine.activation import announce
from systems.engine.registrar import Registrar
from systems.store.errors import Refused
from systems.store.language import tr
from systems.store.places import cell_of, dice
from systems.world.figures import Figure
from systems.world.working import VOID, face_of, side_facet, side_up, side_with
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
HELD = Figure(
    "held",
    0,
    high=8,
    per_entity=True,
    raised="holds {who}",
    lowered="keeps {who} from being <held>held</held>",
)
_PLAIN = {face: Die(face) for face in FACES}


def values_of(world: World, die: Entity) -> tuple[int, ...]:
    """Return the value of each of its sides, with 0 for a blank."""
    return world.of(die, Sides).values


def values_in_play(world: World) -> tuple[int, ...]:
    """Return the values that the player may choose: 1 to 6, or up to the highest side in the pool."""
    highest = max((max(sides.values) for _, sides in world.query(Sides)), default=0)
    return VALUES[: max(highest, len(FACES))]


def check_in_play(world: World, face: int) -> None:
    if face not in (values := values_in_play(world)):
        raise Refused(
            tr("Choose a face from 1 to {highest}: none of your dice goes higher.", highest=max(values))
        )


def commonest_face(world: World, but: Entity) -> int:
    """Return the value that most of the other dice show. A tie goes to the higher."""
    others = [face_of(world, die) for die in dice(world) if die != but]
    return max(reversed(values_in_play(world)), key=others.count)


def void_faces(world: World, die: Entity) -> frozenset[int]:
    """Return the values that are void on it, whichever side shows them."""
    found = world.adjustments(VOID, die)
    return frozenset(f for f in values_in_play(world) if VOID.combine(found, (f,))) if found else frozenset()


def void_sides(world: World, die: Entity) -> frozenset[int]:
    """Return the numbers of its sides that are worn, or whose value is void."""
    found = world.adjustments(VOID, die)
    numbered = enumerate(values_of(world, die), 1) if found else ()
    return frozenset(side for side, face in numbered if VOID.combine(found, (face, side_facet(side))))


def held_face(world: World, die: Entity) -> int | None:
    return world.figure(HELD, die) or None


def weights_of(world: World, die: Entity) -> tuple[Number, ...]:
    """Its weights under the modifiers in force. Modifiers that would leave it no face are ignored."""
    own = world.of(die, Weights).values
    found = world.adjustments(WEIGHT, die)
    if not found:
        return own
    modified = tuple(WEIGHT.combine(found, (face,), own[n]) for n, face in enumerate(values_of(world, die)))
    return modified if any(modified) else own


def can_be_turned(world: World, die: Entity) -> bool:
    return face_of(world, die) is not None and held_face(world, die) is None


def lying_on(world: World, die: Entity, side: int) -> Die:
    """Return the die as it is with this side up."""
    sides = world.get(die, Sides)
    return _PLAIN[side] if sides is None else Die(sides.values[side - 1], side)


def showing(world: World, die: Entity, face: int) -> Die:
    """Return the die as it is when turned to a value. If no side has it, the side that is up borrows it."""
    up, side = side_up(world, die), side_with(world, die, face)
    if up is not None and values_of(world, die)[up - 1] == face:
        side = up
    return Die(face, up or 1) if side is None else lying_on(world, die, side)


def turned_over(world: World, die: Entity) -> Die:
    return lying_on(world, die, len(values_of(world, die)) + 1 - (side_up(world, die) or 1))


def show(world: World, die: Entity, shown: Die) -> None:
    world.add(die, shown)
    world.emit(Turned(die, world.kind(die), cell_of(world, die), shown.face or 0, side_up(world, die)))


def turn_to(world: World, die: Entity, shown: Die, cause: Entity | None = None) -> bool:
    """Turn a die that has landed and is not held. False if nothing changed."""
    if not can_be_turned(world, die) or world.of(die, Die) == shown:
        return False
    show(world, die, shown)
    announce(world, "turned", die, cause=cause)
    return True


def turn_die(world: World, die: Entity, to: int, cause: Entity | None = None) -> bool:
    """Turn a die that has landed and is not held to a value. False if nothing changed."""
    if to not in VALUES:
        raise ValueError(f"a die has the faces 1 to 8, not {to!r:.20}")
    return face_of(world, die) != to and turn_to(world, die, showing(world, die, to), cause)


def register(game: Registrar) -> None:
    game.component("die", Die)
    game.component("sides", Sides)
    game.component("weights", Weights)
    game.figure(WEIGHT, HELD)
    game.event(Turned)
    game.trigger("turned", "when {who} is turned", "An effect turned a die to another face.", "die")
