"""The stages that a guard goes through as its health falls."""

from fractions import Fraction

from components.core import Entity
from components.events import Noted
from components.modifiers import GuardStage, Modifier
from components.progress import Stakes
from systems.definitions.pieces import ModifierDef
from systems.engine.registrar import Registrar
from systems.grammar.counts import Counter
from systems.progress.rounds import BANKS
from systems.store.numbers import round_up
from systems.world.figures import Figure
from systems.world.world import World

STAGE_STOP = Figure(
    "stage_stop",
    0,
    raised="a bank stops at the end of a guard's stage",
    lowered="a bank carries on past the end of a guard's stage",
)


def _staged_guards(world: World) -> list[tuple[Entity, tuple[str, ...]]]:
    guards = ((e, world.content.get(world.kind(e), ModifierDef).stages) for e, _ in world.query(Modifier))
    return [(guard, stages) for guard, stages in guards if stages]


def _stage_reached(world: World, guard: Entity, count: int) -> int:
    """Return the stage that the guard's health calls for. It never goes back."""
    stakes = world.one(Stakes)
    return max(world.of(guard, GuardStage).number, min(count, 1 + count * stakes.score // stakes.target))


def most_a_bank_scores(world: World) -> int | None:
    """Return what is left of the stage, if a bank stops at its end.

    Nothing stops one in the last stage, or in a level that has fewer banks than stages.
    """
    if not world.figure(STAGE_STOP):
        return None
    stakes = world.one(Stakes)
    ends = [
        round_up(Fraction(stakes.target * reached, len(stages)))
        for guard, stages in _staged_guards(world)
        if (reached := _stage_reached(world, guard, len(stages))) < len(stages) <= world.figure(BANKS)
    ]
    return min(ends) - stakes.score if ends else None


def advance_stages(world: World) -> None:
    """Move each guard on to the stage that its health calls for."""
    for guard, stages in _staged_guards(world):
        reached = _stage_reached(world, guard, len(stages))
        if reached > world.of(guard, GuardStage).number:
            world.add(guard, GuardStage(reached))
            world.emit(Noted(stages[reached - 1], None))


def register(game: Registrar) -> None:
    game.component("guard_stage", GuardStage)
    game.figure(STAGE_STOP)
    game.counter(
        Counter(
            "stage",
            lambda context, _: context.world.of(context.source, GuardStage).number,
            "stage reached",
            "stages reached",
            "Which of its `stages` this guard is in, from 1.",
        )
    )
