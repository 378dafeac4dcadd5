"""Reads the advisor's problem off a run, on the run's own thread. It sees only what the player can."""

from components.core import Entity
from components.dice import FACES, Echo, Mirror
from components.progress import Round
from game.advisor.problem import DieModel, Problem
from game.run import Run
from systems.dice.faces import held_face, values_of, void_faces, weights_of
from systems.dice.rerolls import rerolls_left
from systems.dice.throwing import INVERTED
from systems.dice.wild import is_choosable
from systems.hands.table import hand_table
from systems.store.errors import Refused, SystemFailed
from systems.store.places import dice
from systems.world.working import face_of, is_working
from systems.world.world import World


def read_problem(run: Run) -> Problem:
    """Returns the round as it stands. What items do to dice once they have landed is not foreseen."""
    world = run.world
    pool = dice(world)
    inverted = all(world.figure(INVERTED, die) for die in pool if not held_face(world, die))
    return Problem(
        dice=tuple(_model(world, die, inverted) for die in pool),
        faces=tuple(_nearest_plain(held_face(world, die) or face_of(world, die)) for die in pool),
        table=hand_table(world),
        rerolls=rerolls_left(world),
        inverted=inverted,
    )


def read_push(run: Run) -> tuple[Problem, int] | None:
    """Returns the problem that a push would leave and the bar to beat, or None if there can be no push."""
    try:
        with run.fork("advice"):
            run.apply({"do": "push"})
            return read_problem(run).before_a_throw(), run.world.one(Round).bar
    except (Refused, SystemFailed):
        return None


def _nearest_plain(face: int | None) -> int | None:
    """The advisor knows only the values 1 to 6."""
    return None if face is None else min(max(face, 1), 6)


def _model(world: World, die: Entity, all_inverted: bool) -> DieModel:
    sides = list(zip(map(_nearest_plain, values_of(world, die)), weights_of(world, die), strict=True))
    weights = [sum(weight for value, weight in sides if value == face) for face in FACES]
    total, held = sum(weights), held_face(world, die) is not None
    mirror = world.has(die, Mirror) and is_working(world, die)
    inverted_alone = not all_inverted and bool(world.figure(INVERTED, die))
    return DieModel(
        weights=tuple(float(weight / total) for weight in weights),
        mirror=mirror != inverted_alone,
        echo=world.has(die, Echo) and is_working(world, die),
        wild=not held and is_choosable(world, die),
        held=held,
        void=void_faces(world, die),
    )
