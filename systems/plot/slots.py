"""Making slots, and changing their kind."""

from components.core import Cell, Entity
from components.events import SlotMade
from components.plot import Placed, Slot
from components.proposals import ChangeSlot
from systems.definitions.rules import mode_of
from systems.engine.activation import announce
from systems.engine.proposing import permit
from systems.engine.registrar import Registrar
from systems.engine.spawning import change_kind, spawn_defined
from systems.store.places import beside, on_grid, reading_order, slot_at, slot_cells, slots
from systems.world.world import World


def place_slot(world: World, at: Cell, kind: str | None = None) -> Entity:
    """Put a slot, plain unless `kind` is given, in an empty cell with no questions asked."""
    kind = kind or mode_of(world).plain_slot
    slot = spawn_defined(world, kind, Slot(at))
    world.emit(SlotMade(slot, kind, at))
    return slot


def make_slot(world: World, at: Cell, kind: str | None = None, cause: Entity | None = None) -> Entity | None:
    """The mechanic: a new slot, if the cell is on the grid and empty."""
    if not on_grid(at) or slot_at(world, at) is not None:
        return None
    slot = place_slot(world, at, kind)
    announce(world, "slot_made", slot, cause=cause)
    return slot


def change_slot(world: World, slot: Entity, into: str, cause: Entity | None = None) -> bool:
    """The mechanic: the slot becomes another kind, and keeps its occupant and augments."""
    proposal = None if world.kind(slot) == into else permit(world, ChangeSlot(slot, cause, into))
    if proposal is None:
        return False
    change_kind(world, slot, proposal.into)
    world.emit(SlotMade(slot, proposal.into, world.of(slot, Slot).at))
    announce(world, "slot_made", slot, cause=cause)
    return True


def edge_cells(world: World) -> list[Cell]:
    """The empty cells that share a side with a slot, in reading order."""
    taken = slot_cells(world)
    edge = {neighbour for cell in taken for neighbour in beside(cell)} - taken
    return sorted(filter(on_grid, edge), key=reading_order)


def next_row_cell(world: World) -> Cell | None:
    """Where a plot that grows by itself grows next: it fills rows of its own width, downwards."""
    taken = [world.of(slot, Slot).at for slot in slots(world)]
    columns, top = {x for x, _ in taken}, taken[0][1]
    edge = edge_cells(world)
    return next((cell for cell in edge if cell[0] in columns and cell[1] >= top), edge[0] if edge else None)


def register(game: Registrar) -> None:
    game.component("slot", Slot)
    game.component("placed", Placed)
    game.event(SlotMade)
    game.trigger("slot_made", "when {who} is made", "An effect made a slot, or changed its kind.", "slot")
    game.preventable("change_slot", "changing kind")
