"""The pulse: at a bank, each slot sets off its occupant."""

from collections.abc import Iterable

from components.core import Entity
from components.dice import Die, Pulsed, Side
from components.plot import Foreign, Trigger
from components.progress import Round
from systems.engine.activation import CELL_LIMIT, abilities_on, enqueue, resolve
from systems.engine.registrar import Registrar
from systems.store.cache import cached
from systems.store.places import is_present, occupants, parts_of, stack_of
from systems.world.figures import OFF, Figure
from systems.world.outcome import Signal
from systems.world.working import is_void
from systems.world.world import World

PULSES = Figure(
    "pulses",
    1,
    "<pulse>pulses</pulse>",
    high=CELL_LIMIT,
    per_entity=True,
    added="gives {who} {n} <pulse>pulse{s}</pulse> at each bank",
    multiplied="<pulse>pulses</pulse> {who} {times} at each bank",
)
PULSE_BACKWARDS = Figure(
    "pulse_backwards",
    0,
    raised="the <pulse>pulse</pulse> runs backwards",
    lowered="the <pulse>pulse</pulse> runs in reading order",
)
_AT_A_BANK = Signal("pulse")
_PULSED = Pulsed()


def _pulsing(world: World, parts: Iterable[Entity]) -> list[tuple[Entity, tuple[int, ...]]]:
    return [(part, abilities) for part in parts if (abilities := abilities_on(world, part, "pulse"))]


@cached(Trigger)
def _pulsing_at_first(world: World, occupant: Entity) -> list[tuple[Entity, tuple[int, ...]]]:
    return _pulsing(world, stack_of(world, occupant))


def _pulse(
    world: World, occupant: Entity, parts: Iterable[tuple[Entity, tuple[int, ...]]], signal: Signal
) -> bool:
    if world.has(occupant, Die):
        if is_void(world, occupant) or world.figure(OFF, occupant):
            return False
        world.add(occupant, _PULSED)
    for part, abilities in parts:
        enqueue(world, part, abilities, signal)
    return True


def pulse(world: World, occupant: Entity, cause: Entity | None = None) -> bool:
    """Queue one pulse of an item or a die, with its augments. What is void or off does not pulse."""
    parts = _pulsing(world, [occupant, *parts_of(world, occupant)])
    return not world.figure(OFF, occupant) and _pulse(world, occupant, parts, Signal("pulse", cause=cause))


def pulse_plot(world: World) -> None:
    """Pulse the occupants in reading order, finishing all that follows from each before the next.

    A slot's own ability, and a side's mark, come with the first pulse alone.
    """
    flopped = world.one(Round).flopped
    for occupant in occupants(world)[:: -1 if world.figure(PULSE_BACKWARDS) else 1]:
        if not is_present(world, occupant):
            continue
        if flopped and not world.has(occupant, Foreign):
            continue
        for repeat in range(world.figure(PULSES, occupant)):
            if not repeat:
                parts = _pulsing_at_first(world, occupant)
            elif is_present(world, occupant):
                augments = (a for a in parts_of(world, occupant) if not world.has(a, Side))
                parts = _pulsing(world, [occupant, *augments])
            else:
                break
            _pulse(world, occupant, parts, _AT_A_BANK)
            resolve(world)


def register(game: Registrar) -> None:
    game.component("pulsed", Pulsed)
    game.figure(PULSES, PULSE_BACKWARDS)
    game.trigger(
        "pulse", "<pulse>pulse</pulse>", "Its slot pulses it at a bank, or an effect does.", label="Bank"
    )
