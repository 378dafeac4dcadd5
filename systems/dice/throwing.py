"""The systems of a throw, in the order that they run."""

from components.core import Entity
from components.dice import Chosen, Die, Echo, Locked, Mirror, Pulsed, Rigged, Sides, Tamed, Thrown, Weights
from components.events import DiceThrown
from components.hands import Played
from systems.dice.faces import HELD, held_face, lying_on, showing, turned_over, weights_of
from systems.engine.activation import announce
from systems.engine.registrar import Registrar
from systems.store.cache import cached
from systems.store.chance import edges_of
from systems.store.places import dice
from systems.store.store import RUN
from systems.world.figures import Figure
from systems.world.working import face_of, is_working, side_up, side_with
from systems.world.world import World

INVERTED = Figure(
    "inverted",
    0,
    per_entity=True,
    raised="turns {who} to its opposite side after it is thrown",
    lowered="keeps {who} from being inverted",
)
_GATHERED = Die()


def throwable(world: World) -> list[Entity]:
    return [die for die in dice(world) if not world.has(die, Locked) and held_face(world, die) is None]


def _thrown_with(world: World, kind: type) -> list[Entity]:
    return [die for die, _ in world.query(kind) if die in world.one(Thrown).dice]


def _turn_over(world: World, die: Entity) -> None:
    world.add(die, turned_over(world, die))


@cached(Weights, Sides)
def weight_edges(world: World, die: Entity) -> tuple[int, ...]:
    """Return the running totals of its weights."""
    return tuple(edges_of(weights_of(world, die)))


def draw_faces(world: World) -> None:
    """Draw a side, by its weights, for each die that is neither locked nor held."""
    draws, rigged = world.draws("dice"), world.one(Rigged)
    world.remove(RUN, Rigged)
    world.remove(RUN, Played)
    some_are_held, thrown = world.is_modified(HELD), []
    for position, die in enumerate(dice(world)):
        if some_are_held and (held := held_face(world, die)):
            world.add(die, showing(world, die, held))
        elif not world.has(die, Locked):
            edges = weight_edges(world, die)
            side = draws.between(edges) + 1
            if position < len(rigged.faces):
                side = side_with(world, die, rigged.faces[position]) or side
            elif rigged.sides:
                side = min(dict(rigged.sides).get(die, side), len(edges))
            world.add(die, lying_on(world, die, side))
            thrown.append(die)
    world.put(Thrown(tuple(thrown)))
    for die in _thrown_with(world, Chosen):
        world.remove(die, Chosen)


def turn_mirrors(world: World) -> None:
    """Turn over each Mirror die that was just thrown."""
    for die in _thrown_with(world, Mirror):
        if is_working(world, die):
            _turn_over(world, die)


def copy_echoes(world: World) -> None:
    """Give each Echo die that was just thrown the face of a random die of another sort."""
    for die in _thrown_with(world, Echo):
        others = [other for other in dice(world) if not world.has(other, Echo) and face_of(world, other)]
        if is_working(world, die) and (copied := world.pick(others, "echoes")) is not None:
            world.add(die, showing(world, die, face_of(world, copied) or 0))


def invert_faces(world: World) -> None:
    """Turn over each thrown die that a rule inverts."""
    for die in world.one(Thrown).dice if world.is_modified(INVERTED) else ():
        if world.figure(INVERTED, die):
            _turn_over(world, die)


def land_dice(world: World) -> None:
    """Show the final faces, and set off the `throw` trigger."""
    thrown = world.one(Thrown).dice
    world.remove(RUN, Thrown)
    faces = tuple([face_of(world, die) or 0 for die in thrown])
    world.emit(DiceThrown(thrown, faces, tuple([side_up(world, die) or 1 for die in thrown])))
    announce(world, "throw")


def gather_dice(world: World) -> None:
    """Take the dice off the table: they show no face, and nothing is locked or played."""
    for die in dice(world):
        world.add(die, _GATHERED)
    world.clear(Locked, Chosen, Tamed, Pulsed, Played)


def register(game: Registrar) -> None:
    game.component("thrown", Thrown)
    game.component("mirror", Mirror, "When thrown, turns over to its opposite side.")
    game.component("echo", Echo, "When thrown, copies the face of a random die that is not an Echo.")
    game.component("rigged", Rigged)
    game.figure(INVERTED)
    game.event(DiceThrown)
    game.trigger("throw", "each throw", "Dice have landed after a roll, a reroll or a push.", label="Throw")
