"""The pulse: at a bank, each slot sets off its occupant."""

from components.core import Entity
from components.dice import Die, Pulsed, Side
from components.plot import Foreign
from components.progress import Round
from systems.dice.faces import is_void
from systems.engine.activation import CELL_LIMIT, abilities_on, enqueue, resolve
from systems.engine.context import Signal
from systems.engine.figures import OFF, Figure
from systems.engine.places import augments_of, is_present, occupants, stack_of
from systems.engine.world import World

PULSES = Figure(
    "pulses",
    1,
    "pulses",
    high=CELL_LIMIT,
    per_entity=True,
    added="gives {who} {n} pulse{s} at each bank",
    multiplied="pulses {who} {times} at each bank",
)


def _pulse(world: World, occupant: Entity, parts: list[Entity], cause: Entity | None) -> bool:
    if world.has(occupant, Die):
        if is_void(world, occupant) or world.figure(OFF, occupant):
            return False
        world.add(occupant, Pulsed())
    signal = Signal("pulse", cause=cause)
    for part in parts:
        if abilities := abilities_on(world, part, "pulse"):
            enqueue(world, part, abilities, signal)
    return True


def pulse(world: World, occupant: Entity, cause: Entity | None = None) -> bool:
    """Queue one pulse of an item or a die, with its augments. A void die does not pulse."""
    return _pulse(world, occupant, [occupant, *augments_of(world, occupant)], cause)


def pulse_plot(world: World) -> None:
    """Pulse the occupants in reading order, finishing all that follows from each before the next.

    A slot's own ability, and a side's mark, come with the first pulse alone.
    """
    flopped = world.one(Round).flopped
    for occupant in occupants(world):
        if not is_present(world, occupant):
            continue
        if flopped and not world.has(occupant, Foreign):
            continue
        for repeat in range(world.figure(PULSES, occupant)):
            if not is_present(world, occupant):
                break
            if repeat:
                parts = [occupant, *(a for a in augments_of(world, occupant) if not world.has(a, Side))]
            else:
                parts = stack_of(world, occupant)
            _pulse(world, occupant, parts, None)
            resolve(world)
