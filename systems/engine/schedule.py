"""Phases, and running a phase's systems in order."""

from __future__ import annotations

import warnings
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from typing import TYPE_CHECKING, Any

from components.core import SwitchedOff
from systems.engine.activation import announce, resolve
from systems.engine.errors import Refused, SystemFailed
from systems.engine.names import from_a_mod

if TYPE_CHECKING:
    from systems.engine.world import World

System = Callable[["World"], None]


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


@dataclass(frozen=True, slots=True)
class Hook:
    """A named function that the engine calls: a system, an interceptor or a listener.

    A mod's has the mod's prefix in its name. It is blamed if it raises, and can be switched off.
    Between commands there is nothing to undo, so its failure is only noted.
    """

    name: str
    function: Callable[..., Any]

    def call(self, world: World, *arguments: object) -> Any:
        if not from_a_mod(self.name):
            return self.function(world, *arguments) if arguments else self.function(world)
        if self.name in world.one(SwitchedOff).systems:
            return None
        try:
            return self.function(world, *arguments)
        except (Refused, SystemFailed):
            raise
        except (Exception, SystemExit) as error:
            if world.outcome.idle:
                return note_failure(self.name, error)
            raise SystemFailed(self.name, error) from error


def note_failure(name: str, error: BaseException) -> None:
    """Python shows each different warning once, however often the code is asked again."""
    warning = RuntimeWarning(str(SystemFailed(name, error)))
    warning.__cause__ = error
    warnings.warn(warning, stacklevel=1)


def run_phase(world: World, phase: Phase) -> None:
    """Run each system, and after each all the abilities that it set off."""
    outcome = world.outcome
    for system in world.content.vocabulary.schedule[phase]:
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
