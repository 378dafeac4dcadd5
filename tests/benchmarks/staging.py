"""Plays levels on a drawn plot with the usual player, for the benchmarks that compare plots."""

from dataclasses import replace

from components.events import Banked
from game.testing import run_system
from systems.engine.activation import announce
from systems.flow.commands import Bank
from systems.flow.dispatch import perform
from systems.flow.usual_play import fair_sample
from systems.flow.usual_round import play_up_to_the_bank, usual_player

OUT_OF_REACH = 10**60
LUCKS = 10


def play_round(table, number, *, pushing=False):
    """Play with one of the usual lucks, and return the score and the count of events."""
    world = table.world
    with world.transaction() as outcome:
        player, lucks = fair_sample(usual_player(world), LUCKS, number // LUCKS)
        play_up_to_the_bank(
            world, replace(player, must_push=True) if pushing else player, lucks[number % LUCKS]
        )
        perform(world, Bank())
    return sum(event.total for event in outcome.events if isinstance(event, Banked)), len(outcome.events)


def next_level(table, *triggers, **setup):
    """Set off the tally and these triggers, and start a level with no guard."""
    for trigger in ("tally", *triggers):
        run_system(table.world, lambda world, name=trigger: announce(world, name))
    table.do("setup", target=OUT_OF_REACH, banks=9, **setup)
