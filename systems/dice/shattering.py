"""Fragile dice may shatter after a pulse."""

from fractions import Fraction

from components.core import Entity
from components.dice import Fragile, Pulsed
from components.events import Shattered
from components.proposals import Shatter
from systems.dice.pool import strip_die
from systems.engine.activation import announce, is_heard
from systems.engine.figures import Figure
from systems.engine.modified import is_working
from systems.engine.places import cell_of, dice
from systems.engine.proposing import permit
from systems.engine.world import World

FRAGILITY = Figure(
    "fragility",
    Fraction(0),
    "chance to shatter",
    high=1,
    per_entity=True,
    unit="%",
    added="gives {who} {n} chance to shatter after it pulses",
)


def shatter_glass(world: World) -> None:
    """Give each die that pulsed its one chance to shatter."""
    if world.outcome.previewing and not (is_heard(world, "shattered") or is_heard(world, "saved")):
        return  # Unheard, shattering cannot change the total, so the preview stays certain.
    for die in dice(world):
        if world.has(die, Pulsed):
            fragile = world.get(die, Fragile)
            own = fragile.chance if fragile and is_working(world, die) else None
            if world.chance(world.figure(FRAGILITY, die, base=own), "shattering"):
                shatter(world, die)


def shatter(world: World, die: Entity, cause: Entity | None = None) -> bool:
    if permit(world, Shatter(die, cause)) is None:
        announce(world, "saved", die, cause=cause)
        return False
    world.emit(Shattered(die, world.kind(die), cell_of(world, die)))
    strip_die(world, die)
    announce(world, "shattered", die, cause=cause)
    return True
