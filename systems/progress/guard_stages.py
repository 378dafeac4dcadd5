"""The stages that a guard goes through as its health falls."""

from components.events import Noted
from components.modifiers import GuardStage, Modifier
from components.progress import Stakes
from systems.definitions.pieces import ModifierDef
from systems.engine.registrar import Registrar
from systems.grammar.counts import Counter
from systems.world.world import World


def advance_stages(world: World) -> None:
    """Move each guard on to the stage that its health calls for. It never goes back."""
    stakes = world.one(Stakes)
    for guard, _ in world.query(Modifier):
        if stages := world.content.get(world.kind(guard), ModifierDef).stages:
            reached = min(len(stages), 1 + len(stages) * stakes.score // stakes.target)
            if reached > world.of(guard, GuardStage).number:
                world.add(guard, GuardStage(reached))
                world.emit(Noted(stages[reached - 1], None))


def register(game: Registrar) -> None:
    game.component("guard_stage", GuardStage)
    game.counter(
        Counter(
            "stage",
            lambda context, _: context.world.of(context.source, GuardStage).number,
            "stage reached",
            "stages reached",
            "Which of its `stages` this guard is in, from 1.",
        )
    )
