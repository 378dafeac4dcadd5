"""A view of what guards and other things have said that they will do in this round."""

from typing import NamedTuple

from components.core import Cell, Entity
from components.intents import Step
from components.plot import Facing
from systems.grammar.behaviour import words_for
from systems.grammar.context import Context
from systems.grammar.intent import Intent
from systems.plot.intents import intents_in_force
from systems.world.world import World


class IntentView(NamedTuple):
    """`kind` is that of its `source`. `steps` are the moves that it will make, until it is `done`."""

    id: str
    source: Entity
    kind: str
    name: str
    text: str
    icon: str
    colour: str
    side: Facing | None
    trigger: str
    cells: tuple[Cell, ...]
    steps: tuple[Step, ...]
    done: bool


def view_intents(world: World) -> tuple[IntentView, ...]:
    return tuple(_view(*each) for each in intents_in_force(world))


def _view(intent: Intent, context: Context) -> IntentView:
    world, source = context.world, context.source
    intended = intent.intended_by(world, source)
    done = intended is not None and intended.done
    return IntentView(
        id=intent.id,
        source=source,
        kind=world.kind(source),
        name=intent.name,
        text=intent.line(words_for(world.content, world.kind(source), context.level)),
        icon=intent.icon,
        colour=intent.colour,
        side=intent.side,
        trigger=intent.trigger,
        cells=intent.cells(context),
        steps=() if done else intent.steps(context),
        done=done,
    )
