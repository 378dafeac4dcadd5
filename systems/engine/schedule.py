"""Phases, and running a phase's systems in order."""

from collections.abc import Callable
from enum import Enum

from systems.engine.activation import announce, resolve
from systems.world.hooks import Hook
from systems.world.vocabulary import Registry
from systems.world.world import World

System = Callable[[World], None]


class Phase(Enum):
    RUN_START = "A run begins."
    WORLD_START = "The player has travelled to a world."
    LEVEL_START = "A level begins, before its first round."
    ROUND_START = "A round begins; the player may then arrange the plot."
    ROLL = "The player has asked for a round's first throw."
    THROW = "Dice are thrown: by a roll, a reroll or a push."
    PUSH = "Hands go into the pot, before the dice are thrown again."
    BANK = "The round is scored. A preview runs this phase and no other."
    ROUND_END = "After a bank or a flop."
    TALLY = "A level is won and pays."
    LEVEL_END = "The player leaves the tally."
    SHOP_START = "The shop opens."
    WORLD_END = "The player leaves a world's last shop."


SYSTEMS: Registry[Phase, tuple[Hook, ...]] = Registry("systems")


def run_phase(world: World, phase: Phase) -> None:
    """Run each system, and after each all the abilities that it set off."""
    outcome = world.outcome
    for system in world.content.vocabulary[SYSTEMS][phase]:
        system.call(world)
        if outcome.queue or outcome.gone:
            resolve(world)


def announcing(trigger: str) -> System:
    """A system that does nothing but announce a trigger."""

    def system(world: World) -> None:
        announce(world, trigger)

    system.__name__ = f"announce_{trigger}"
    system.__doc__ = f"Set off the `{trigger}` trigger."
    return system
