"""Where things are."""

from collections.abc import Iterable
from itertools import filterfalse

from components.core import Attached, Cell, Entity, Gone, Kind
from components.dice import Die
from components.plot import HEIGHT, WIDTH, Augment, Item, Placed, Slot
from systems.store.cache import cached
from systems.store.store import NO_ROW, Store


def on_grid(cell: Cell) -> bool:
    return 0 <= cell[0] < WIDTH and 0 <= cell[1] < HEIGHT


def reading_order(cell: Cell) -> int:
    return cell[1] * WIDTH + cell[0]


def distance(first: Cell, second: Cell) -> int:
    """The square of the straight distance, which is enough for comparing."""
    return (first[0] - second[0]) ** 2 + (first[1] - second[1]) ** 2


def beside(cell: Cell) -> tuple[Cell, ...]:
    """The four cells that share a side with it, whether on the grid or not."""
    x, y = cell
    return (x, y - 1), (x - 1, y), (x + 1, y), (x, y + 1)


def slot_at(world: Store, cell: Cell | None) -> Entity | None:
    found = world.index.get((Slot, cell))
    return found[0] if found else None


def empty_among(world: Store, cells: Iterable[Cell]) -> list[Cell]:
    """Those that have no slot."""
    return list(filterfalse(slot_cells(world).__contains__, cells))


def occupant_at(world: Store, cell: Cell | None) -> Entity | None:
    found = world.index.get((Placed, cell))
    return found[0] if found else None


def holder_of(world: Store, entity: Entity) -> Entity:
    """An augment's host. Anything else is its own holder."""
    attached: Attached | None = world.rows.get(entity, NO_ROW).get(Attached)
    return entity if attached is None else attached.host


def cell_of(world: Store, entity: Entity | None) -> Cell | None:
    """Where it stands, or last stood. None for a modifier or a consumable."""
    row = world.rows.get(entity, NO_ROW)
    found: Placed | Slot | Gone | None = row.get(Placed) or row.get(Slot) or row.get(Gone)
    if found is not None:
        return found.at
    return cell_of(world, row[Attached].host) if Attached in row else None


def is_present(world: Store, entity: Entity) -> bool:
    """False once it has been destroyed or sold."""
    row = world.rows.get(entity, NO_ROW)
    return bool(row) and Gone not in row


def augments_of(world: Store, host: Entity) -> list[Entity]:
    """Its augments, material and marks, oldest first."""
    attached = world.index.get((Attached, host))
    return [entity for entity in attached if world.has(entity, Augment)] if attached else []


def parts_of(world: Store, host: Entity) -> list[Entity]:
    """Return all that is attached to it and can act: its augments, and a mimic's stand-in."""
    attached = world.index.get((Attached, host))
    return [entity for entity in attached if world.has(entity, Kind)] if attached else []


@cached()
def stack_of(world: Store, entity: Entity) -> tuple[Entity, ...]:
    """The entity, its parts and, for an occupant, the slot under it with that slot's augments."""
    world.declare_place(entity)
    row = world.rows.get(entity, NO_ROW)
    slot = None if Slot in row or Attached in row else slot_at(world, cell_of(world, entity))
    own = entity, *parts_of(world, entity)
    return own if slot is None else (*own, slot, *augments_of(world, slot))


@cached(Placed)
def occupants(world: Store) -> tuple[Entity, ...]:
    """Every item and die, in reading order."""
    return _in_reading_order(world.query(Placed))


@cached(Placed)
def dice(world: Store) -> tuple[Entity, ...]:
    """The pool, in reading order."""
    return _in_reading_order(world.query(Placed, having=(Die,)))


@cached(Placed)
def items(world: Store) -> tuple[Entity, ...]:
    """Every item, in reading order."""
    return _in_reading_order(world.query(Placed, having=(Item,)))


@cached(Slot)
def slots(world: Store) -> tuple[Entity, ...]:
    """Every slot, in reading order."""
    return _in_reading_order(world.query(Slot))


@cached(Slot)
def slot_cells(world: Store) -> frozenset[Cell]:
    return frozenset([slot.at for _, slot in world.query(Slot)])


@cached(Slot, Placed)
def free_cells(world: Store) -> tuple[Cell, ...]:
    """The cells of the slots that hold nothing, in reading order."""
    cells = [at for at in slot_cells(world) if (Placed, at) not in world.index]
    return tuple(sorted(cells, key=reading_order))


def _in_reading_order(found: Iterable[tuple[Entity, Placed | Slot]]) -> tuple[Entity, ...]:
    by_order = sorted([(place.at[1] * WIDTH + place.at[0], entity) for entity, place in found])
    return tuple([entity for _, entity in by_order])
