"""Moving, swapping and rotating items by effect."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from components.core import Cell, Entity
from components.events import Moved, Rotated
from components.intents import Carried, Step
from components.plot import FACINGS, Item, Placed, Stood
from components.proposals import Move, Rotate
from systems.engine.activation import announce
from systems.engine.proposing import is_opposed, permit
from systems.engine.registrar import Registrar
from systems.store.places import items, occupant_at, slot_at
from systems.world.world import World


def shift(world: World, moves: Mapping[Entity, Cell]) -> None:
    """Move occupants all at once, with no questions asked."""
    for entity, to in moves.items():
        world.emit(Moved(entity, world.kind(entity), world.of(entity, Placed).at, to))
        world.add(entity, Placed(to))


def bearing(here: Cell, cell: Cell) -> Fraction:
    """It rises clockwise from straight up, as an angle would."""
    x, y = cell[0] - here[0], cell[1] - here[1]
    up = Fraction(-y, abs(x) + abs(y) or 1)
    return 1 - up if x >= 0 else 3 + up


def is_movable(world: World, occupant: Entity | None, cause: Entity | None) -> bool:
    """Ask whether it may be moved, without using up what would prevent it."""
    if occupant is None or not is_opposed(world, Move):
        return True
    with world.transaction(keep=False, previewing=True):
        return permit(world, Move(occupant, cause, world.of(occupant, Placed).at)) is not None


def shift_cells(world: World, steps: Sequence[Step]) -> list[Entity]:
    """Move what stands at the start of each step, and return it."""
    moves = {mover: to for start, to in steps if (mover := occupant_at(world, start)) is not None}
    shift(world, moves)
    return list(moves)


def bring_back(world: World) -> None:
    """Take back what was carried in this round, unless a slot has gone or been taken since."""
    for steps in reversed(world.one(Carried).moves):
        left = {to for _, to in steps}
        if all(slot_at(world, home) and (home in left or not occupant_at(world, home)) for home, _ in steps):
            shift_cells(world, [(to, home) for home, to in steps])
    world.clear(Carried)


def turn_item(world: World, item: Entity, turns: int) -> None:
    """Rotate it by quarter turns clockwise, with no questions asked."""
    facing = FACINGS[(FACINGS.index(world.of(item, Item).facing) + turns) % 4]
    world.add(item, Item(facing))
    world.emit(Rotated(item, world.kind(item), world.of(item, Placed).at, facing))


def _stand(world: World, item: Entity) -> None:
    world.add(item, Stood(world.of(item, Placed).at, world.of(item, Item).facing))


def move_items(world: World, moves: Mapping[Entity, Cell], cause: Entity | None = None) -> bool:
    """The mechanic: all of the items move, or none does. Each needs a slot that is free or being left."""
    allowed: dict[Entity, Cell] = {}
    for item, to in moves.items():
        proposal = permit(world, Move(item, cause, to))
        if proposal is None:
            return False
        allowed[item] = proposal.to
    cells = set(allowed.values())
    blocked = any(
        slot_at(world, to) is None or occupant_at(world, to) not in (None, *allowed) for to in cells
    )
    if blocked or not allowed or len(cells) < len(allowed):
        return False
    shift(world, allowed)
    for item in allowed:
        _stand(world, item)
        announce(world, "moved", item, cause=cause)
    return True


def move_item(world: World, item: Entity, to: Cell, cause: Entity | None = None) -> bool:
    """Move an item to a slot, swapping with an item that stands there. A die is never displaced."""
    other, at = occupant_at(world, to), world.of(item, Placed).at
    if other == item or slot_at(world, to) is None or (other is not None and not world.has(other, Item)):
        return False
    return move_items(world, {item: to} if other is None else {item: to, other: at}, cause)


def rotate_item(world: World, item: Entity, turns: int = 1, cause: Entity | None = None) -> bool:
    """The mechanic: quarter turns clockwise."""
    proposal = permit(world, Rotate(item, cause, turns))
    if proposal is None or proposal.turns % 4 == 0:
        return False
    turn_item(world, item, proposal.turns)
    _stand(world, item)
    announce(world, "rotated", item, cause=cause)
    return True


def announce_arranging(world: World) -> None:
    """Set off `moved` and `rotated` for the items that the player has left standing otherwise."""
    for item in items(world):
        stood, at, facing = world.get(item, Stood), world.of(item, Placed).at, world.of(item, Item).facing
        if stood is None or (stood.at, stood.facing) == (at, facing):
            continue
        _stand(world, item)
        if stood.at != at:
            announce(world, "moved", item)
        if stood.facing != facing:
            announce(world, "rotated", item)


def register(game: Registrar) -> None:
    game.component("stood", Stood)
    game.component("carried", Carried)
    game.event(Moved, Rotated)
    game.trigger("moved", "when {who} is moved", "An item changed cell or was swapped.", "item")
    game.trigger("rotated", "when {who} is rotated", "An item turned.", "item")
    game.preventable("move", "being moved")
    game.preventable("rotate", "being rotated")
