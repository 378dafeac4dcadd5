"""Moving, swapping and rotating items by effect."""

from collections.abc import Mapping

from components.core import Cell, Entity
from components.events import Moved, Rotated
from components.plot import FACINGS, Item, Placed, Stood
from components.proposals import Move, Rotate
from systems.engine.activation import announce
from systems.engine.proposing import permit
from systems.engine.registrar import Registrar
from systems.store.places import items, occupant_at, slot_at
from systems.world.world import World


def shift(world: World, moves: Mapping[Entity, Cell]) -> None:
    """Move occupants all at once, with no questions asked."""
    for entity, to in moves.items():
        world.emit(Moved(entity, world.kind(entity), world.of(entity, Placed).at, to))
        world.add(entity, Placed(to))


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
    game.event(Moved, Rotated)
    game.trigger("moved", "when {who} is moved", "An item changed cell or was swapped.", "item")
    game.trigger("rotated", "when {who} is rotated", "An item turned.", "item")
    game.preventable("move", "being moved")
    game.preventable("rotate", "being rotated")
