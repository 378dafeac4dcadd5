"""Intents: marking cells as a round starts, and telling what is marked."""

from collections.abc import Iterator
from dataclasses import replace

from components.core import Entity
from components.intents import Intended, Intents
from components.progress import Progress, Stakes
from systems.engine.registrar import Registrar
from systems.grammar.behaviour import behaviour_of
from systems.grammar.context import Context
from systems.grammar.intent import INTENDS, Intent
from systems.store.places import cell_of, occupant_at
from systems.world.working import is_in_force
from systems.world.world import World


def _intents_of(world: World, source: Entity) -> Iterator[tuple[Intent, Context]]:
    for ability in behaviour_of(world, source).abilities:
        if isinstance(ability, Intent):
            yield ability, Context(world, source, ability.shape, ability.filter)


def _intend(intent: Intent, context: Context) -> Intended:
    if intent.marks.follow:
        return Intended(intent.id, None)
    if intent.marks.cling:
        cells = intent.marks.cells(context)
        things = tuple(thing for at in cells if (thing := occupant_at(context.world, at)) is not None)
        return Intended(intent.id, cells, things=things)
    piles_up = intent.marks.stay and context.world.one(Stakes).rounds > 1
    return Intended(intent.id, intent.marks.cells(context, intent.cells(context) if piles_up else ()))


def mark_intents(world: World) -> None:
    """Have everything with an intent that is due mark its cells for the round."""
    for source in sorted(world.lookup(INTENDS)):
        due = [_intend(*each) for each in _intents_of(world, source) if each[0].is_due(each[1])]
        world.add(source, Intents(tuple(due)))


def settle_intents(world: World) -> None:
    """Fix the marks that have followed the player's arranging where they were last shown."""
    for source in world.lookup(INTENDS):
        due = [
            replace(intended, cells=intent.cells(context))
            for intent, context in _intents_of(world, source)
            if (intended := intent.intended_by(world, source))
        ]
        world.add(source, Intents(tuple(due)))


def intents_in_force(world: World) -> Iterator[tuple[Intent, Context]]:
    """Yield the intents of this round. What is switched off has none."""
    for source in sorted(world.lookup(INTENDS)) if world.one(Progress).stage == "level" else ():
        if is_in_force(world, source):
            yield from (each for each in _intents_of(world, source) if each[0].intended_by(world, source))


def is_marked_by(world: World, source: Entity, thing: Entity) -> bool:
    return any(
        cell_of(world, thing) in intent.cells(context) for intent, context in _intents_of(world, source)
    )


def register(game: Registrar) -> None:
    game.component("intents", Intents)
    game.trigger(
        "roll",
        "at the roll",
        "The plot is fixed, and no die has landed.",
        once_a="round",
        label="Roll",
    )
