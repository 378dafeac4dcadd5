"""Where things are, and which cells they target."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import wraps
from itertools import filterfalse
from typing import TYPE_CHECKING, TypeVar

from components.core import Attached, Cell, Entity, Gone, Level
from components.dice import Die
from components.plot import HEIGHT, WIDTH, Augment, Facing, Item, Placed, Reshaped, Slot
from systems.engine.figures import REACH
from systems.engine.memos import kept
from systems.vocabulary.shapes import NOWHERE, Area, Shape

if TYPE_CHECKING:
    from systems.engine.world import World

T = TypeVar("T")


def _until_a_move(work_out: Callable[[World], T]) -> Callable[[World], T]:
    @wraps(work_out)
    def remembered(world: World) -> T:
        memo = world.memos.places
        found: T | None = memo.get(work_out)
        if found is None:
            found = memo[work_out] = work_out(world)
        return found

    return remembered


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
    found = world.index.get((Slot, cell))
    return found[0] if found else None


def empty_among(world: World, cells: Iterable[Cell]) -> list[Cell]:
    """Those that have no slot."""
    return list(filterfalse(slot_cells(world).__contains__, cells))


def occupant_at(world: World, cell: Cell | None) -> Entity | None:
    found = world.index.get((Placed, cell))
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
    attached = world.index.get((Attached, host))
    return [entity for entity in attached if world.has(entity, Augment)] if attached else []


def stack_of(world: World, entity: Entity) -> tuple[Entity, ...]:
    """The entity, its augments and, for an occupant, the slot under it with that slot's augments."""
    return kept(world, world.memos.steady, _stack, entity)


def _stack(world: World, entity: Entity) -> tuple[Entity, ...]:
    stack, row = [entity, *augments_of(world, entity)], world.row(entity)
    if Slot not in row and Attached not in row:
        slot = slot_at(world, cell_of(world, entity))
        if slot is not None:
            stack += [slot, *augments_of(world, slot)]
    return tuple(stack)


@_until_a_move
def occupants(world: World) -> tuple[Entity, ...]:
    """Every item and die, in reading order."""
    return _in_reading_order(world.query(Placed))


@_until_a_move
def dice(world: World) -> tuple[Entity, ...]:
    """The pool, in reading order."""
    return _in_reading_order(world.query(Placed, having=(Die,)))


@_until_a_move
def items(world: World) -> tuple[Entity, ...]:
    """Every item, in reading order."""
    return _in_reading_order(world.query(Placed, having=(Item,)))


@_until_a_move
def slots(world: World) -> tuple[Entity, ...]:
    """Every slot, in reading order."""
    return _in_reading_order(world.query(Slot))


@_until_a_move
def slot_cells(world: World) -> frozenset[Cell]:
    return frozenset([slot.at for _, slot in world.query(Slot)])


@_until_a_move
def free_cells(world: World) -> tuple[Cell, ...]:
    """The cells of the slots that hold nothing, in reading order."""
    cells = [at for at in slot_cells(world) if (Placed, at) not in world.index]
    return tuple(sorted(cells, key=reading_order))


def _in_reading_order(found: Iterable[tuple[Entity, Placed | Slot]]) -> tuple[Entity, ...]:
    return tuple([entity for _, entity in sorted([(place.at[::-1], entity) for entity, place in found])])


def facing_of(world: World, entity: Entity) -> Facing:
    world.outcome.passing_reads += 1
    return world.of(holder_of(world, entity), Item).facing


def shape_of(world: World, entity: Entity) -> Shape:
    """The entity's shape today: replaced by effects or augments, then widened. `self` never changes."""
    return kept(world, world.memos.steady, _shape, entity)


def _shape(world: World, entity: Entity) -> Shape:
    definition = world.definition(entity)
    shape = definition.shape
    if shape.is_self:
        return shape
    if reshaped := world.get(entity, Reshaped):
        shape = world.content.vocabulary.shape(reshaped.shape)
    for augment in augments_of(world, entity):
        shape = world.definition(augment).host_shape or shape
    grown = definition.reach_at(world.of(entity, Level).value) if definition.widens else 0
    return shape.widened(grown + world.figure(REACH, entity))


def area_of(world: World, entity: Entity, shape: Shape | None = None) -> Area:
    """The cells that the entity targets from where it stands, with its own shape or the one given."""
    return kept(world, world.memos.steady, _area, entity, shape)


def _area(world: World, entity: Entity, shape: Shape | None) -> Area:
    at, shape = cell_of(world, entity), shape or shape_of(world, entity)
    if at is None and not shape.is_all:
        return NOWHERE
    return shape.area(at, facing_of(world, entity) if shape.turns else "up")
