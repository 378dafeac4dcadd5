"""Triggers: who hears one, the queue that they wait in, and the limits that end every chain."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from components.core import Attached, Cell, Entity, Gone, Kind
from components.events import Activated, ChainCut
from components.hands import Hand
from components.plot import (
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
from systems.engine.context import Context, Signal
from systems.engine.figures import LIMIT
from systems.engine.modified import is_working, own_sources
from systems.engine.places import area_of, cell_of, holder_of, layout_memo, reading_order, slot_at
from systems.engine.proposing import permit

if TYPE_CHECKING:
    from systems.engine.world import World
    from systems.vocabulary.ability import Ability

CELL_LIMIT = 20
EVENT_LIMIT = 250_000
_WORTH_A_SIEVE = 12
_LAST_WORDS = ("destroyed", "sold")


class Pending(NamedTuple):
    """An ability that waits its turn. It is skipped if its entity is no longer of this kind."""

    entity: Entity
    kind: str
    ability: int
    signal: Signal


def abilities_on(world: World, entity: Entity, trigger: str) -> tuple[int, ...]:
    """The positions of the entity's abilities that answer this trigger today."""
    positions = world.definition(entity).abilities_by_trigger.get(trigger, ())
    changed = world.get(entity, Trigger)
    if changed is None:
        return positions
    others = tuple(position for position in positions if position)
    return (0, *others) if changed.on == trigger else others


def is_heard(world: World, trigger: str) -> bool:
    return bool(world.lookup(f"hears {trigger}") or world.lookup((Trigger, trigger)))


def enqueue(world: World, entity: Entity, abilities: Iterable[int], signal: Signal) -> None:
    for position in abilities:
        world.outcome.queue.append(Pending(entity, world.kind(entity), position, signal))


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
        return
    signal = Signal(trigger, subject, at or cell_of(world, subject), cause, hand)
    listeners = {
        *_within_earshot(world, trigger, None if subject is None else signal.at),
        *own_sources(world, f"hears {trigger}", f"hears {trigger} afar", subject),
        *world.lookup((Trigger, trigger)),
    }
    heard = []
    for listener in listeners:
        if _is_spent(world, _counted_cell(world, listener)):
            continue
        abilities = world.definition(listener).abilities
        positions = [
            position
            for position in abilities_on(world, listener, trigger)
            if abilities[position].answers(_context(world, listener, abilities[position], signal))
        ]
        if positions:
            cell = cell_of(world, listener)
            heard.append((-1 if cell is None else reading_order(cell), listener, positions))
    for _, listener, positions in sorted(heard):
        enqueue(world, listener, positions, signal)


def _within_earshot(world: World, trigger: str, at: Cell | None) -> Iterable[Entity]:
    """Those that listen beyond their own cell, sieved so that a plot full of them costs little a signal."""
    listeners = world.lookup(f"hears {trigger} afar")
    if len(listeners) < _WORTH_A_SIEVE or at is None:
        return listeners
    by_cell: dict[Cell | None, list[Entity]] = layout_memo(world, f"earshot {trigger}")
    if not by_cell:
        for listener in listeners:
            everywhere = trigger in world.definition(listener).heard_beyond_shape
            cells = (None,) if everywhere else (cell_of(world, listener), *area_of(world, listener).cells)
            for cell in cells:
                by_cell.setdefault(cell, []).append(listener)
    return *by_cell.get(None, ()), *by_cell.get(at, ())


def resolve(world: World) -> None:
    """Run the waiting abilities, and all that they set off, first in, first out."""
    outcome = world.outcome
    while outcome.queue:
        if len(outcome.events) < EVENT_LIMIT:
            _activate(world, outcome.queue.popleft())
            continue
        outcome.queue.clear()
        if not outcome.cut_short:
            outcome.cut_short = True
            world.emit(ChainCut(f"The chain was cut short after {EVENT_LIMIT:,} events."))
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


def _context(world: World, entity: Entity, ability: Ability, signal: Signal) -> Context:
    return Context(world, entity, ability.shape, ability.filter, signal)


def _counted_cell(world: World, entity: Entity) -> Cell | None:
    """The cell whose limit an activation counts against. A slot's own abilities count against none."""
    return None if world.has(entity, Slot) else cell_of(world, entity)


def _is_spent(world: World, cell: Cell | None) -> bool:
    return cell is not None and world.one(CellActivations).counts[reading_order(cell)] >= CELL_LIMIT


def _has_room(world: World, entity: Entity, position: int, ability: Ability, cell: Cell | None) -> bool:
    if _is_spent(world, cell):
        return False
    limit = ability.limit
    if limit is None:
        if not world.has(entity, Item):
            return True
        limit = world.figure(LIMIT, entity)
    counts = world.of(entity, Activations).counts
    return (counts[position] if position < len(counts) else 0) < limit


def _count(world: World, entity: Entity, position: int, cell: Cell | None) -> None:
    counts = list(world.of(entity, Activations).counts)
    counts += [0] * (position + 1 - len(counts))
    counts[position] += 1
    world.add(entity, Activations(tuple(counts)))
    if cell is not None:
        by_cell = bytearray(world.one(CellActivations).counts)
        by_cell[reading_order(cell)] += 1
        world.put(CellActivations(bytes(by_cell)))
        slot = slot_at(world, cell)
        if slot is not None and world.has(entity, Item) and not world.has(slot, Busy):
            world.add(slot, Busy())


def _activate(world: World, pending: Pending) -> None:
    entity, kind, position, signal = pending
    row = world.row(entity)
    if Kind not in row or row[Kind].id != kind:
        return
    if Gone in row and not (signal.subject == holder_of(world, entity) and signal.trigger in _LAST_WORDS):
        return
    ability = world.content.behaviours[kind].abilities[position]
    context, cell = _context(world, entity, ability, signal), _counted_cell(world, entity)
    if not (ability.holds(context) and _has_room(world, entity, position, ability, cell)):
        return
    if not is_working(world, entity) or not permit(world, Activate(entity, signal.cause)):
        return
    if not ability.comes_up(context):
        return
    _count(world, entity, position, cell)
    own_doing = signal.subject is None or signal.subject == context.holder
    cause = cell_of(world, signal.cause) if own_doing else signal.at
    world.emit(Activated(entity, kind, cell or context.at, signal.trigger, cause))
    ability.run(context)
    if Item in row:
        announce(world, "activated", entity, cause=signal.cause)
