"""Where things are, and which cells they target."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from components.core import Attached, Cell, Entity, Gone, Kind, Level
from components.dice import Die
from components.modifiers import Boost
from components.plot import HEIGHT, WIDTH, Augment, Facing, Item, Placed, Reshaped, Slot
from systems.engine.figures import REACH
from systems.vocabulary.shapes import NOWHERE, Area, Shape

if TYPE_CHECKING:
    from systems.engine.world import World

LAYOUT = (Placed, Item, Kind, Reshaped, Attached, Boost, Level, Slot)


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


def slot_at(world: World, cell: Cell | None) -> Entity | None:
    found = world.lookup((Slot, cell))
    return found[0] if found else None


def occupant_at(world: World, cell: Cell | None) -> Entity | None:
    found = world.lookup((Placed, cell))
    return found[0] if found else None


def holder_of(world: World, entity: Entity) -> Entity:
    """An augment's host. Anything else is its own holder."""
    attached = world.get(entity, Attached)
    return entity if attached is None else attached.host


def cell_of(world: World, entity: Entity | None) -> Cell | None:
    """Where it stands, or last stood. None for a modifier or a consumable."""
    row = world.row(entity)
    found: Placed | Slot | Gone | None = row.get(Placed) or row.get(Slot) or row.get(Gone)
    if found is not None:
        return found.at
    return cell_of(world, row[Attached].host) if Attached in row else None


def is_present(world: World, entity: Entity) -> bool:
    """False once it has been destroyed or sold."""
    row = world.row(entity)
    return bool(row) and Gone not in row


def augments_of(world: World, host: Entity) -> list[Entity]:
    """Its augments, material and marks, oldest first."""
    attached = world.lookup((Attached, host))
    return [entity for entity in attached if world.has(entity, Augment)] if attached else []


def stack_of(world: World, entity: Entity) -> list[Entity]:
    """The entity, its augments and, for an occupant, the slot under it with that slot's augments."""
    stack, row = [entity, *augments_of(world, entity)], world.row(entity)
    if Slot not in row and Attached not in row:
        slot = slot_at(world, cell_of(world, entity))
        if slot is not None:
            stack += [slot, *augments_of(world, slot)]
    return stack


def occupants(world: World) -> tuple[Entity, ...]:
    """Every item and die, in reading order."""

    def in_order() -> tuple[Entity, ...]:
        placed = sorted(world.query(Placed), key=lambda pair: reading_order(pair[1].at))
        return tuple(entity for entity, _ in placed)

    return world.memo("occupants", (Placed,), in_order)


def dice(world: World) -> tuple[Entity, ...]:
    """The pool, in reading order."""

    def in_order() -> tuple[Entity, ...]:
        pool = [entity for entity, _ in world.query(Die, having=(Placed,))]
        return tuple(sorted(pool, key=lambda die: reading_order(world.of(die, Placed).at)))

    return world.memo("dice", (Placed,), in_order)


def items(world: World) -> tuple[Entity, ...]:
    """Every item, in reading order."""
    return world.memo("items", (Placed,), lambda: tuple(e for e in occupants(world) if world.has(e, Item)))


def slots(world: World) -> tuple[Entity, ...]:
    """Every slot, in reading order."""

    def in_order() -> tuple[Entity, ...]:
        return tuple(e for e, _ in sorted(world.query(Slot), key=lambda pair: reading_order(pair[1].at)))

    return world.memo("slots", (Slot,), in_order)


def free_cells(world: World) -> tuple[Cell, ...]:
    """The cells of the slots that hold nothing, in reading order."""

    def in_order() -> tuple[Cell, ...]:
        cells = (world.of(slot, Slot).at for slot in slots(world))
        return tuple(cell for cell in cells if occupant_at(world, cell) is None)

    return world.memo("free cells", (Slot, Placed), in_order)


def facing_of(world: World, entity: Entity) -> Facing:
    return world.of(holder_of(world, entity), Item).facing


def shape_of(world: World, entity: Entity) -> Shape:
    """The entity's shape today: replaced by effects or augments, then widened. `self` never changes."""
    definition = world.definition(entity)
    shape = definition.shape
    if shape.is_self:
        return shape
    if reshaped := world.get(entity, Reshaped):
        shape = world.content.vocabulary.shape(reshaped.shape)
    for augment in augments_of(world, entity):
        shape = world.definition(augment).host_shape or shape
    return shape.widened(definition.reach_at(world.of(entity, Level).value) + world.figure(REACH, entity))


def area_of(world: World, entity: Entity, shape: Shape | None = None) -> Area:
    """The cells that the entity targets from where it stands, with its own shape or the one given."""
    if shape is not None:
        return _area(world, entity, shape)
    known: dict[Entity, Area] = layout_memo(world, "areas")
    if entity not in known:
        known[entity] = _area(world, entity, shape_of(world, entity))
    return known[entity]


def layout_memo(world: World, name: str) -> dict[Any, Any]:
    """A table that lasts until something moves. None is kept while an aura could change a shape."""
    if world.lookup(REACH.changed):
        return {}
    return world.memo(name, LAYOUT, dict)


def _area(world: World, entity: Entity, shape: Shape) -> Area:
    at = cell_of(world, entity)
    if at is None and not shape.is_all:
        return NOWHERE
    return shape.area(at, facing_of(world, entity))
