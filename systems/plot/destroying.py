"""Destroying items, dice and slots, and the doom that leads to it."""

from dataclasses import replace

from components.core import Attached, Cell, Entity
from components.dice import Die
from components.events import Destroyed, Moved, SlotDestroyed
from components.plot import Doomed, Item, Placed, Slot
from components.progress import Records
from components.proposals import Destroy
from systems.engine.activation import announce, detach, resolve, retire
from systems.engine.proposing import permit
from systems.engine.registrar import Registrar
from systems.grammar.context import Words
from systems.plot.slots import edge_cells, place_slot
from systems.store.places import cell_of, dice, distance, free_cells, is_present, occupant_at, reading_order
from systems.world.world import World


def destroy(world: World, entity: Entity, cause: Entity | None = None) -> bool:
    """The mechanic, for an item, a die or a slot. It never takes the last die. False if it survived."""
    if not is_present(world, entity) or dice(world) == (entity,):
        return False
    if permit(world, Destroy(entity, cause)) is None:
        announce(world, "saved", entity, cause=cause)
        return False
    if world.has(entity, Slot):
        _destroy_slot(world, entity, cause)
    else:
        _destroy_occupant(world, entity, cause)
    return True


def _destroy_occupant(world: World, entity: Entity, cause: Entity | None) -> None:
    retire(world, entity)
    world.emit(Destroyed(entity, world.kind(entity), cell_of(world, entity), cause))
    if world.has(entity, Item):
        records = world.one(Records)
        world.put(replace(records, destroyed=records.destroyed + 1))
        announce(world, "destroyed", entity, cause=cause)


def _destroy_slot(world: World, slot: Entity, cause: Entity | None) -> None:
    at = world.of(slot, Slot).at
    occupant = occupant_at(world, at)
    if occupant is not None and not world.has(occupant, Die):
        _destroy_occupant(world, occupant, cause)
    retire(world, slot)
    world.emit(SlotDestroyed(slot, world.kind(slot), at))
    if occupant is not None and world.has(occupant, Die):
        _rehouse(world, occupant, at)


def _rehouse(world: World, die: Entity, at: Cell) -> None:
    """The die takes the nearest free slot, or gets a new plain one at the plot's edge."""
    homes = free_cells(world) or [cell for cell in edge_cells(world) if cell != at] or [at]
    home = min(homes, key=lambda cell: distance(at, cell))
    if not free_cells(world):
        place_slot(world, home)
    world.add(die, Placed(home))
    world.emit(Moved(die, world.kind(die), at, home))


def count_down_doom(world: World) -> None:
    """Take a round from every doom, and destroy the host of each that runs out."""
    dooms = world.query(Doomed, having=(Attached,))
    for augment, doom in sorted(dooms, key=lambda pair: reading_order(cell_of(world, pair[0]) or (0, 0))):
        if not is_present(world, augment):
            continue
        if doom.rounds > 1:
            world.add(augment, Doomed(doom.rounds - 1))
        elif not destroy(world, world.of(augment, Attached).host, augment):
            detach(world, augment)
        resolve(world)


def _describe_doom(doom: Doomed, words: Words) -> str:
    return f"Counts down at each round's end, usually from {doom.rounds}. At 0, its host is destroyed."


def register(game: Registrar) -> None:
    game.component("doomed", Doomed, _describe_doom)
    game.event(Destroyed, SlotDestroyed)
    game.trigger("destroyed", "when {who} is destroyed", "An item died or was killed.", "item")
    game.trigger(
        "saved", "when {who} is saved from harm", "Destroying or shattering it was prevented.", "thing"
    )
    game.preventable("destroy", "being destroyed")
