"""What the bots know of items that are not the player's. Like a player, they read it from the looks."""

from collections.abc import Sequence

from components.core import Cell, Entity
from components.plot import Foreign, Placed
from game.view.looks import cells_of
from game.view.things import mod_fields_of
from systems.definitions.looks import LookDef
from systems.shapes import KING, Shape
from systems.world.world import World

_AROUND = Shape(((KING, 1),))
_LEAST_MENACE = 0.3


def posts_around(world: World, intruder: Entity) -> Sequence[Cell]:
    """Return the cells that its look asks dice for, or else all those around it."""
    fields = mod_fields_of(world, intruder, "items")
    asked = (cells_of(look, fields) for look in world.content.all(LookDef) if look.cells in fields)
    return next(asked, _AROUND.area(world.of(intruder, Placed).at).cells)


def menace(world: World) -> float:
    """Count the intruders. One whose bar has fallen counts for less, so that a siege pays before it ends."""
    shares = (_share_left(world, intruder) for intruder, _ in world.query(Foreign))
    return sum(_LEAST_MENACE + (1 - _LEAST_MENACE) * share for share in shares)


def _share_left(world: World, intruder: Entity) -> float:
    fields = mod_fields_of(world, intruder, "items")
    for look in world.content.all(LookDef):
        value, most = (fields.get(name) for name in look.bar or ("", ""))
        if isinstance(value, int) and isinstance(most, int) and 0 <= value < most:
            return value / most
    return 1
