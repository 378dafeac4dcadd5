"""Triggers: who hears one, the queue that they wait in, and the limits that end every chain."""

from collections.abc import Iterable
from functools import lru_cache

from components.core import Attached, Cell, Entity, Gone, Kind
from components.events import Activated, ChainCut
from components.hands import Hand
from components.plot import (
    FACINGS,
    Activations,
    Busy,
    CellActivations,
    Item,
    Placed,
    Preventions,
    Slot,
    Trigger,
)
from components.proposals import Activate
from systems.engine.proposing import is_opposed, permit
from systems.grammar.ability import Ability
from systems.grammar.behaviour import behaviour_of
from systems.grammar.context import Context
from systems.grammar.triggers import TRIGGERS
from systems.store.cache import cached
from systems.store.language import tr
from systems.store.names import unknown
from systems.store.places import cell_of, holder_of, reading_order, slot_at
from systems.store.store import POSITIONS, RUN
from systems.world.areas import shape_of
from systems.world.figures import LIMIT
from systems.world.outcome import Signal
from systems.world.working import is_working
from systems.world.world import World

CELL_LIMIT = 20
EVENT_LIMIT = 250_000
_MANY_LISTENERS = 12
HEARD_ONCE_GONE = ("destroyed", "sold")
_BUSY = Busy()


def abilities_on(world: World, entity: Entity, trigger: str) -> tuple[int, ...]:
    """The positions of the entity's abilities that answer this trigger today."""
    positions = behaviour_of(world, entity).abilities_by_trigger.get(trigger, ())
    changed = world.get(entity, Trigger)
    if changed is None:
        return positions
    others = tuple(position for position in positions if position)
    return (0, *others) if changed.on == trigger else others


def is_heard(world: World, trigger: str) -> bool:
    index = world.index
    return f"hears {trigger}" in index or (Trigger, trigger) in index or trigger in world.outcome.watchers


def enqueue(world: World, entity: Entity, abilities: Iterable[int], signal: Signal) -> None:
    kind = world.kind(entity)
    for position in abilities:
        world.outcome.queue.append((entity, kind, position, signal))


def announce(
    world: World,
    trigger: str,
    subject: Entity | None = None,
    *,
    cause: Entity | None = None,
    hand: Hand | None = None,
    at: Cell | None = None,
) -> None:
    """Queue every ability that hears this: modifiers first, then the plot in reading order."""
    if not is_heard(world, trigger):
        if trigger not in (known := world.content.vocabulary[TRIGGERS]):
            raise ValueError(unknown("trigger", trigger, known))
        return
    signal = Signal(trigger, subject, at or cell_of(world, subject), cause, hand)
    if watcher := world.outcome.watchers.get(trigger):
        watcher(signal)
    listeners = (
        _remote_listeners(world, trigger, None if subject is None else signal.at)
        + world.local_sources(f"hears {trigger}", subject)
        + world.lookup((Trigger, trigger))
    )
    if not listeners:
        return
    heard, counts = [], world.one(CellActivations).counts
    for listener in set(listeners):
        cell = cell_of(world, listener)
        order = -1 if cell is None else reading_order(cell)
        if order >= 0 and counts[order] >= CELL_LIMIT and not world.has(listener, Slot):
            continue
        definition = behaviour_of(world, listener)
        for position in abilities_on(world, listener, trigger):
            if definition.abilities[position].answers(world, listener, signal):
                heard.append((order, listener, definition.id, position))
    for _, listener, kind, position in sorted(heard):
        world.outcome.queue.append((listener, kind, position, signal))


def _remote_listeners(world: World, trigger: str, at: Cell | None) -> tuple[Entity, ...]:
    """Return those that listen beyond their own cell. Many are looked up by cell, to keep a signal cheap."""
    listeners = world.lookup(f"hears {trigger} remotely")
    if len(listeners) < _MANY_LISTENERS or at is None:
        return listeners
    by_cell = _listeners_by_cell(world, trigger)
    return *by_cell.get(None, ()), *by_cell.get(at, ())


@cached(Kind, *POSITIONS)
def _listeners_by_cell(world: World, trigger: str) -> dict[Cell | None, list[Entity]]:
    by_cell: dict[Cell | None, list[Entity]] = {}
    for listener in world.lookup(f"hears {trigger} remotely"):
        everywhere = trigger in behaviour_of(world, listener).heard_beyond_shape
        for cell in (None,) if everywhere else _cells_at_any_facing(world, listener):
            by_cell.setdefault(cell, []).append(listener)
    return by_cell


def _cells_at_any_facing(world: World, entity: Entity) -> set[Cell | None]:
    at, shape = cell_of(world, entity), shape_of(world, entity)
    facings = FACINGS if shape.turns else FACINGS[:1]
    return {at}.union(*(shape.area(at, facing).members for facing in facings))


def resolve(world: World) -> None:
    """Run the waiting abilities, and all that they set off, first in, first out."""
    outcome = world.outcome
    while outcome.queue:
        if len(outcome.events) < EVENT_LIMIT:
            _activate(world, *outcome.queue.popleft())
            continue
        outcome.queue.clear()
        if not outcome.cut_short:
            outcome.cut_short = True
            world.emit(ChainCut(tr("The chain was cut short after {count} events.", count=EVENT_LIMIT)))
    while outcome.gone:
        delete_whole(world, outcome.gone.pop())


def retire(world: World, entity: Entity) -> None:
    """Take an entity and its augments out of play. They are deleted once the queue is empty."""
    at = cell_of(world, entity)
    for part in (entity, *world.lookup((Attached, entity))):
        world.add(part, Gone(at))
    world.remove(entity, Placed)
    world.remove(entity, Slot)
    world.outcome.gone.append(entity)


def detach(world: World, augment: Entity) -> None:
    """Take an augment off its host. It may be the very one that is acting, so it is retired, not deleted."""
    retire(world, augment)
    world.remove(augment, Attached)


def delete_whole(world: World, entity: Entity) -> None:
    """Delete an entity at once, with all that is attached to it."""
    for attached in world.lookup((Attached, entity)):
        delete_whole(world, attached)
    world.delete(entity)


def reset_counts(world: World) -> None:
    """Give every ability and cell its full limit again."""
    world.clear(Activations, Preventions, Busy, CellActivations)


def _is_within_limit(world: World, entity: Entity, ability: Ability, signal: Signal, count: int) -> bool:
    if ability.limit is not None:
        return count < ability.limit
    triggers = world.content.vocabulary[TRIGGERS]
    heard = triggers.get(signal.trigger)
    usual = triggers[ability.trigger].limit or (heard and heard.limit) or None
    return (usual is None and world.definition(entity).type != "item") or count < world.figure(
        LIMIT, entity, base=usual
    )


def _count_in_cell(world: World, order: int, cell: Cell, by_an_item: bool) -> None:
    counts = bytearray(world.one(CellActivations).counts)
    counts[order] += 1
    world.add(RUN, CellActivations(bytes(counts)))
    if by_an_item and (slot := slot_at(world, cell)) is not None:
        world.add(slot, _BUSY)


def _activate(world: World, entity: Entity, kind: str, position: int, signal: Signal) -> None:
    row = world.row(entity)
    if Kind not in row or row[Kind].id != kind:
        return
    holder = holder_of(world, entity)
    if Gone in row and not (signal.subject == holder and signal.trigger in HEARD_ONCE_GONE):
        return
    ability = behaviour_of(world, entity).abilities[position]
    context = Context(world, entity, ability.shape, ability.filter, signal)
    if not ability.holds(context):
        return
    at = cell_of(world, entity)
    order = None if at is None or Slot in row else reading_order(at)  # A slot's own abilities go uncounted.
    if order is not None and world.one(CellActivations).counts[order] >= CELL_LIMIT:
        return
    counts = row[Activations].counts if Activations in row else ()
    counts += (0,) * (position + 1 - len(counts))
    if not (_is_within_limit(world, entity, ability, signal, counts[position]) and is_working(world, entity)):
        return
    if is_opposed(world, Activate) and not permit(world, Activate(entity, signal.cause)):
        return
    if ability.chance is not None and not ability.comes_up(context):
        return
    world.add(entity, _activations(counts, position))
    if at is not None and order is not None:
        _count_in_cell(world, order, at, Item in row)
    if signal.subject is None or signal.subject == holder:
        cause = None if signal.cause is None else cell_of(world, signal.cause)
    else:
        cause = signal.at
    world.emit(Activated(entity, kind, at, signal.trigger, cause))
    outer, world.outcome.answering = world.outcome.answering, signal
    ability.run(context)
    world.outcome.answering = outer
    if Item in row and is_heard(world, "activated"):
        announce(world, "activated", entity, cause=signal.cause)


@lru_cache(maxsize=256)
def _activations(counts: tuple[int, ...], raised: int) -> Activations:
    return Activations((*counts[:raised], counts[raised] + 1, *counts[raised + 1 :]))
