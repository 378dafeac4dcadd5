"""The prizes that follow a miniboss or a boss."""

from components.core import Cell
from components.economy import Option
from components.plot import Placed
from systems.definitions.rules import mode_of, rank_of_level
from systems.economy.shelves import draw_shelf
from systems.engine.registrar import Registrar
from systems.store.places import free_cells, items
from systems.world.world import World


def offer_prizes(world: World) -> bool:
    """Lay out the prizes for the level just won. False if it has none."""
    rank = rank_of_level(world)
    kinds: list[str] = []
    for shelf in mode_of(world).prizes.get(rank, ()) if rank else ():
        kinds += draw_shelf(world, shelf, world.draws("prizes"), shelf.count, kinds)
    for kind in kinds:
        world.spawn(Option(kind))
    return bool(kinds)


def cells_to_clear(world: World, prize: str) -> list[Cell]:
    """Where an item could be sold to make room for the prize. Nowhere, unless it has no other room."""
    mode = mode_of(world)
    if world.content[prize].type != "item" or free_cells(world) or mode.grows or "sell" in mode.without:
        return []
    return [world.of(item, Placed).at for item in items(world)]


def register(game: Registrar) -> None:
    game.component("option", Option)
