"""Reads the advisor's problem off a run, on the run's own thread. It sees only what the player can."""

from components.core import Entity
from components.dice import Echo, Mirror, Sides, Wild
from components.progress import Round
from game.advisor.die import DieModel
from game.advisor.problem import Problem
from game.run import Run
from systems.dice.faces import held_face, void_faces, void_sides, weights_of
from systems.dice.rerolls import rerolls_left
from systems.dice.throwing import INVERTED
from systems.dice.wild import is_tame
from systems.hands.table import hand_table
from systems.store.errors import Refused, SystemFailed
from systems.store.places import dice
from systems.world.working import VOID, face_of, is_working, side_facet, side_up
from systems.world.world import World


def read_problem(run: Run) -> Problem:
    """Returns the round as it stands. What items do to dice once they have landed is not foreseen."""
    world = run.world
    pool = dice(world)
    inverted = all(world.figure(INVERTED, die) for die in pool if not held_face(world, die))
    shown = [_shown(world, die) for die in pool]
    return Problem(
        dice=tuple(_model(world, die, inverted) for die in pool),
        faces=tuple(face for face, _ in shown),
        table=hand_table(world),
        rerolls=rerolls_left(world),
        inverted=inverted,
        sides=tuple(side for _, side in shown),
    )


def read_push(run: Run) -> tuple[Problem, int] | None:
    """Returns the problem that a push would leave and the bar to beat, or None if there can be no push."""
    try:
        with run.fork("advice"):
            run.apply({"do": "push"})
            return read_problem(run).before_a_throw(), run.world.one(Round).bar
    except (Refused, SystemFailed):
        return None


def _model(world: World, die: Entity, all_inverted: bool) -> DieModel:
    sides, weights = world.of(die, Sides), weights_of(world, die)
    total, held = sum(weights), held_face(world, die) is not None
    mirror = world.has(die, Mirror) and is_working(world, die)
    inverted_alone = not all_inverted and bool(world.figure(INVERTED, die))
    wild = not held and world.has(die, Wild)
    turns = (wild or bool(sides.wild)) and not is_tame(world, die)
    return DieModel(
        weights=tuple(float(weight / total) for weight in weights),
        mirror=mirror != inverted_alone,
        echo=world.has(die, Echo) and is_working(world, die),
        wild=wild and turns,
        held=held,
        void=void_faces(world, die),
        values=sides.values,
        wild_sides=frozenset(sides.wild if turns else ()),
        worn=_worn(world, die),
    )


def _worn(world: World, die: Entity) -> frozenset[int]:
    """Returns the sides that are void whatever value they show."""
    return frozenset(
        side for side in void_sides(world, die) if world.figure(VOID, die, of=(side_facet(side),))
    )


def _shown(world: World, die: Entity) -> tuple[int | None, int | None]:
    """Returns its face and its side. Before the roll, only a held die has a face."""
    face, held = face_of(world, die), held_face(world, die)
    return (held, None) if held and held != face else (face, side_up(world, die))
